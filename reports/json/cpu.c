#include "reports/json/cpu.h"

#include "reports/json/cpu_app.h"

enum {
	MAX_LISTED_TASKS = 100
};

static json_t *with_load(json_t *object, const struct task_figures *load)
{
	json_object_set_new(object, "core_pct", json_of_pct(load->core_pct));
	json_object_set_new(object, "machine_pct", json_of_pct(load->machine_pct));
	json_object_set_new(object, "peak_core_pct", json_of_pct(load->peak_core_pct));
	json_object_set_new(object, "peak_machine_pct", json_of_pct(load->peak_machine_pct));
	json_object_set_new(object, "intervals", json_integer(load->intervals));
	return object;
}

static json_t *json_of_cores(const struct cpu_recording *recording)
{
	json_t *cores = json_array();
	FOR_EACH(const struct cpu_core, core, recording->cores)
		json_array_append_new(cores, json_pack("{si so so}", "core", core->core, "busy_pct",
						       json_of_load_figures(&core->busy_pct), "intervals",
						       json_integer(core->busy_pct.intervals)));
	return cores;
}

static json_t *json_of_clusters(const struct cpu_recording *recording)
{
	json_t *clusters = json_array();
	FOR_EACH(const struct cpu_cluster, cluster, recording->clusters) {
		json_t *khz = json_of_load_figures(&cluster->khz);
		json_object_set_new(khz, "min", json_of_pct(cluster->lowest_khz));
		json_array_append_new(clusters,
				      json_pack("{si si so so so}", "first_core", cluster->first_core, "last_core",
						cluster->last_core, "freq_khz", khz, "hardware_max_khz",
						json_of_integer(cluster->max_khz), "lowest_limit_khz",
						json_of_integer(cluster->lowest_limit_khz)));
	}
	return clusters;
}

static json_t *json_of_tasks(const struct cpu_recording *recording)
{
	json_t *tasks = json_array();
	for (guint i = 0; i < MIN(recording->busiest_tasks->len, MAX_LISTED_TASKS); i++) {
		const struct cpu_task_result *result = recording->busiest_tasks->pdata[i];
		const struct cpu_task *task = &result->task;
		const struct cpu_process *process =
			&g_array_index(recording->processes, struct cpu_process, result->process);
		json_t *object = json_pack("{so so so so sb}", "pid", json_of_integer(task->pid), "tid",
					   json_of_integer(task->tid), "name", json_of_text(task->name), "process",
					   json_of_text(process->name), "is_thread", task->is_thread);
		json_array_append_new(tasks, with_load(object, &result->load));
	}
	return tasks;
}

static json_t *json_of_processes(const struct cpu_recording *recording)
{
	json_t *processes = json_array();
	for (guint i = 0; i < MIN(recording->busiest_processes->len, MAX_LISTED_TASKS); i++) {
		const struct cpu_process *process = recording->busiest_processes->pdata[i];
		json_t *object =
			json_pack("{so so sb}", "pid", json_of_integer(process->pid), "name",
				  json_of_text(process->name), "is_sum_of_threads", process->is_sum_of_threads);
		json_array_append_new(processes, with_load(object, &process->load));
	}
	return processes;
}

static json_t *json_of_alignment(enum alignment_quality alignment)
{
	static const char *const names[] = { "impossible", "approximate", "exact" };
	return json_string(names[alignment]);
}

static json_t *json_of_thread_coverage(struct thread_coverage coverage)
{
	return coverage.thread_weight > 0 ? json_real(coverage.thread_weight / coverage.task_weight) : json_null();
}

static json_t *json_of_recording(const struct cpu_recording *recording)
{
	json_t *object = json_object();
	json_add_labels(object, &recording->labels);
	const struct {
		const char *key;
		json_t *value;
	} members[] = {
		{ "recording", json_of_text(recording->name) },
		{ "source", json_string(cpu_source_name(recording->source)) },
		{ "samples", json_integer(recording->samples) },
		{ "intervals", json_integer(recording->busy_pct.intervals) },
		{ "repeated_samples", json_integer(recording->repeated_samples) },
		{ "broken_samples", json_integer(recording->broken_samples) },
		{ "stale_samples", json_integer(recording->stale_samples) },
		{ "restarts", json_integer(recording->restarts) },
		{ "pauses", json_integer(recording->pauses) },
		{ "core_changes", json_integer(recording->core_changes) },
		{ "duration_ms", json_of_ms(recording->duration_ns) },
		{ "period_ms", json_of_ms(recording->period_ns) },
		{ "thread_coverage", json_of_thread_coverage(recording->thread_coverage) },
		{ "cores", json_of_integer(recording->core_count) },
		{ "busy_pct", json_of_load_figures(&recording->busy_pct) },
		{ "busy_no_iowait_pct", json_of_load_figures(&recording->busy_no_iowait_pct) },
		{ "iowait_pct", json_of_load_figures(&recording->iowait_pct) },
		{ "normalised_pct", json_of_load_figures(&recording->normalised_pct) },
		{ "load_average", json_of_load_figures(&recording->load_average) },
		{ "alignment", json_of_alignment(recording->alignment) },
		{ "alignment_reason", json_of_text(recording->alignment_reason) },
		{ "per_core", json_of_cores(recording) },
		{ "clusters", json_of_clusters(recording) },
		{ "processes", json_of_processes(recording) },
		{ "task_count", json_integer(recording->tasks->len) },
		{ "tasks", json_of_tasks(recording) },
	};
	for (size_t i = 0; i < G_N_ELEMENTS(members); i++)
		json_object_set_new(object, members[i].key, members[i].value);
	return object;
}

void json_add_cpu(json_t *document, const struct report *report)
{
	json_t *recordings = json_array();
	for (guint i = 0; i < report->cpu->recordings->len; i++)
		json_array_append_new(recordings, json_of_recording(report->cpu->recordings->pdata[i]));
	json_object_set_new(document, "cpu", recordings);
	json_t *disagreements = json_array();
	FOR_EACH(const struct cpu_disagreement, found, report->cpu->disagreements) {
		guint first = 0;
		guint second = 0;
		g_ptr_array_find(report->cpu->recordings, found->first, &first);
		g_ptr_array_find(report->cpu->recordings, found->second, &second);
		json_array_append_new(disagreements, json_pack("{s[ii] ss}", "recordings", (int)first, (int)second,
							       "reason", found->reason));
	}
	json_object_set_new(document, "cpu_disagreements", disagreements);
	json_t *apps = json_array();
	for (guint i = 0; i < report->apps->len; i++) {
		const struct app_cpu *cpu = cpu_of_app(report->cpu, report->apps->pdata[i]);
		if (cpu)
			json_array_append_new(apps, json_of_app_cpu(report, cpu));
	}
	json_object_set_new(document, "app_cpu", apps);
}
