#include "analyzer/results/cpu/tasks.h"

#include "analyzer/base/identity.h"

#define NO_LOAD ((struct task_figures){ NAN, NAN, NAN, NAN, 0 })

static struct cpu_task_result *task_at(const struct cpu_recording *recording, guint index)
{
	return &g_array_index(recording->tasks, struct cpu_task_result, index);
}

static struct cpu_process *process_at(const struct cpu_recording *recording, guint index)
{
	return &g_array_index(recording->processes, struct cpu_process, index);
}

static uint64_t process_key(const struct cpu_task *task)
{
	return is_known(task->process_id) ? (uint64_t)task->process_id
					  : identity_add_text(0, task->is_thread ? task->process : task->name);
}

/* A thread belongs to the latest process with its pid. A second process row for a pid is a new process. */
static void group_into_processes(struct cpu_recording *recording)
{
	g_autoptr(GHashTable) latest = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, g_free);
	for (guint i = 0; i < recording->tasks->len; i++) {
		struct cpu_task_result *result = task_at(recording, i);
		const struct cpu_task *task = &result->task;
		uint64_t key = process_key(task);
		const guint *known = g_hash_table_lookup(latest, &key);
		if (known && (task->is_thread || process_at(recording, *known)->is_sum_of_threads)) {
			result->process = *known;
		} else {
			result->process = recording->processes->len;
			g_array_append_vals(recording->processes,
					    &(struct cpu_process){ task->process_id, NULL, true, NO_LOAD }, 1);
			g_hash_table_insert(latest, g_memdup2(&key, sizeof key),
					    g_memdup2(&result->process, sizeof(guint)));
		}
		struct cpu_process *process = process_at(recording, result->process);
		process->is_sum_of_threads &= task->is_thread;
		if (!task->is_thread || !process->name)
			process->name = task->process ?: !task->is_thread || task->is_main ? task->name : NULL;
	}
	for (guint i = 0; i < recording->tasks->len; i++) {
		struct cpu_task_result *result = task_at(recording, i);
		result->adds_to_process =
			!result->task.is_thread || process_at(recording, result->process)->is_sum_of_threads;
	}
}

static void add_load(struct task_figures *figures, const struct task_load *load, double share)
{
	figures->core_pct = sum_of_loads(figures->core_pct, load->core_pct * share);
	figures->machine_pct = sum_of_loads(figures->machine_pct, load->machine_pct * share);
	figures->peak_core_pct = fmax(figures->peak_core_pct, load->core_pct);
	figures->peak_machine_pct = fmax(figures->peak_machine_pct, load->machine_pct);
	figures->intervals++;
}

static bool lists_threads(const struct cpu_recording *recording, const struct cpu_interval *interval)
{
	struct span packed = interval->task_loads;
	for (struct task_load load; task_loads_next(&packed, &load);)
		if (load.task < recording->tasks->len && task_at(recording, load.task)->task.is_thread)
			return true;
	return false;
}

static double weight_of_threads(const struct cpu_recording *recording)
{
	double weight = 0;
	for (guint i = 0; i < recording->intervals->len; i++) {
		const struct cpu_interval *interval = cpu_interval_at(recording, i);
		weight += lists_threads(recording, interval) ? interval->task_weight : 0;
	}
	return weight;
}

static struct thread_coverage thread_coverage_of(const struct cpu_recording *recording)
{
	struct thread_coverage coverage = { 0, recording->task_weight, is_known(recording->duration_ns) };
	double weight_since_threads = 0;
	for (guint i = 0; i < recording->intervals->len; i++) {
		const struct cpu_interval *interval = cpu_interval_at(recording, i);
		/* Counters may be read less often for threads, and still cover the time in between. */
		if (!cpu_source_has_counters(recording->source) || !(coverage.thread_weight > 0))
			weight_since_threads = 0;
		weight_since_threads += interval->task_loads.size ? interval->task_weight : 0;
		if (lists_threads(recording, interval)) {
			coverage.thread_weight += weight_since_threads;
			weight_since_threads = 0;
		}
	}
	return coverage;
}

/* `sums` is all NAN before and after, and has room for every process. */
static void add_interval(struct cpu_recording *recording, const struct cpu_interval *interval, struct task_load *sums,
			 GArray *touched, double thread_weight)
{
	double share = interval->task_weight / recording->task_weight;
	struct span packed = interval->task_loads;
	for (struct task_load load; task_loads_next(&packed, &load) && load.task < recording->tasks->len;) {
		struct cpu_task_result *task = task_at(recording, load.task);
		add_load(&task->load, &load, task->task.is_thread ? interval->task_weight / thread_weight : share);
		if (!task->adds_to_process)
			continue;
		struct task_load *sum = &sums[task->process];
		if (isnan(sum->core_pct) && isnan(sum->machine_pct))
			g_array_append_val(touched, task->process);
		sum->core_pct = sum_of_loads(sum->core_pct, load.core_pct);
		sum->machine_pct = sum_of_loads(sum->machine_pct, load.machine_pct);
	}
	for (guint i = 0; i < touched->len; i++) {
		guint process = g_array_index(touched, guint, i);
		add_load(&process_at(recording, process)->load, &sums[process], share);
		sums[process].core_pct = sums[process].machine_pct = NAN;
	}
	g_array_set_size(touched, 0);
}

static int by_load(const struct task_figures *a, const struct task_figures *b)
{
	return (task_figures_rank(a) < task_figures_rank(b)) - (task_figures_rank(a) > task_figures_rank(b));
}

static int by_task_load(const void *a, const void *b)
{
	return by_load(&(*(struct cpu_task_result *const *)a)->load, &(*(struct cpu_task_result *const *)b)->load);
}

static int by_process_load(const void *a, const void *b)
{
	return by_load(&(*(struct cpu_process *const *)a)->load, &(*(struct cpu_process *const *)b)->load);
}

void measure_cpu_tasks(struct cpu_recording *recording, const GArray *tasks)
{
	FOR_EACH(const struct cpu_task, task, tasks)
		g_array_append_vals(recording->tasks, &(struct cpu_task_result){ *task, .load = NO_LOAD }, 1);
	group_into_processes(recording);
	g_autofree struct task_load *sums = g_new0(struct task_load, recording->processes->len + 1);
	for (guint i = 0; i < recording->processes->len; i++)
		sums[i] = (struct task_load){ .core_pct = NAN, .machine_pct = NAN };
	double thread_weight = weight_of_threads(recording);
	g_autoptr(GArray) touched = g_array_new(false, false, sizeof(guint));
	for (guint i = 0; i < recording->intervals->len; i++)
		add_interval(recording, cpu_interval_at(recording, i), sums, touched, thread_weight);
	recording->thread_coverage = thread_coverage_of(recording);

	for (guint i = 0; i < recording->tasks->len; i++)
		if (task_at(recording, i)->load.intervals)
			g_ptr_array_add(recording->busiest_tasks, task_at(recording, i));
	for (guint i = 0; i < recording->processes->len; i++)
		if (process_at(recording, i)->load.intervals)
			g_ptr_array_add(recording->busiest_processes, process_at(recording, i));
	g_ptr_array_sort(recording->busiest_tasks, by_task_load);
	g_ptr_array_sort(recording->busiest_processes, by_process_load);
}

static float *series_of(const struct cpu_recording *recording, const struct cpu_task_result *wanted_task,
			const struct cpu_process *wanted_process)
{
	float *series = g_new(float, recording->intervals->len + 1);
	for (guint i = 0; i < recording->intervals->len; i++) {
		double sum = NAN;
		struct span packed = cpu_interval_at(recording, i)->task_loads;
		for (struct task_load load; task_loads_next(&packed, &load) && load.task < recording->tasks->len;) {
			const struct cpu_task_result *task = task_at(recording, load.task);
			if (task == wanted_task ||
			    (task->adds_to_process && process_at(recording, task->process) == wanted_process))
				sum = sum_of_loads(sum, wanted_process ? load.machine_pct : load.core_pct);
		}
		series[i] = (float)sum;
	}
	return series;
}

float *task_core_pct_series(const struct cpu_recording *recording, const struct cpu_task_result *task)
{
	return series_of(recording, task, NULL);
}

float *process_machine_pct_series(const struct cpu_recording *recording, const struct cpu_process *process)
{
	return series_of(recording, NULL, process);
}
