#include "analyzer/results/cpu/app.h"

#include "analyzer/base/names.h"
#include "analyzer/results/cpu/meter.h"

/* A label that the entry's files have and its key lacks is one that the report pools. */
static bool has_labels_of(const struct app *app, const struct cpu_recording *recording)
{
	for (enum label label = LABEL_RUN; label <= LABEL_ITERATION; label++) {
		const char *own = app->key.labels.values[label];
		bool is_pooled = !own && (label == LABEL_ITERATION || app->capture->labels.values[label]);
		if (!is_pooled && g_strcmp0(own, recording->labels.values[label]) != 0)
			return false;
	}
	return true;
}

/* A source that can be lined up with the frames is worth more than one that only lists the app. */
static int merit_of(const struct app_roles *roles)
{
	const struct cpu_recording *recording = roles->recording;
	bool has_machine = cpu_source_has_counters(recording->source) && recording->busy_pct.intervals;
	if (!has_machine && !roles->lists_app)
		return 0;
	return 1 + roles->lists_app + 2 * (recording->alignment != ALIGNMENT_IMPOSSIBLE);
}

/* Returns a struct app_roles for each recording of the best source. */
static GArray *choose_recordings(const struct app *app, const GPtrArray *recordings)
{
	GArray *chosen = array_new_with_clear(sizeof(struct app_roles), app_roles_clear);
	int merits[CPU_SOURCE_COUNT] = { 0 };
	FOR_EACH_POINTER(const struct cpu_recording, recording, recordings) {
		if (!has_labels_of(app, recording))
			continue;
		struct app_roles roles = app_roles_of(app, recording);
		merits[recording->source] = MAX(merits[recording->source], merit_of(&roles));
		g_array_append_val(chosen, roles);
	}
	enum cpu_source best = 0;
	for (enum cpu_source source = 0; source < CPU_SOURCE_COUNT; source++)
		best = merits[source] > merits[best] ? source : best;
	for (guint i = chosen->len; i-- > 0;)
		if (!merits[best] || g_array_index(chosen, struct app_roles, i).recording->source != best)
			g_array_remove_index(chosen, i);
	return chosen;
}

static void add_thread(struct app_cpu *cpu, GHashTable *threads, const struct cpu_task_result *result,
		       enum thread_role role, double share)
{
	const char *name = role == THREAD_MAIN ? "main" : result->task.name;
	struct app_thread *thread = g_hash_table_lookup(threads, name);
	if (!thread) {
		thread = g_memdup2(&(struct app_thread){ name, NO_SHARE }, sizeof *thread);
		g_hash_table_insert(threads, (void *)name, thread);
	}
	cpu_share_add(&thread->load, result->load.core_pct, result->load.machine_pct, share);
	if (role != THREAD_OF_APP)
		cpu_share_add(role == THREAD_MAIN ? &cpu->main_thread : &cpu->render_thread, result->load.core_pct,
			      result->load.machine_pct, share);
}

static void add_recording(struct app_cpu *cpu, GHashTable *threads, const struct app_roles *roles)
{
	const struct cpu_recording *recording = roles->recording;
	double share = recording->task_weight / cpu->thread_coverage.task_weight;
	double thread_share = recording->thread_coverage.thread_weight / cpu->thread_coverage.thread_weight;
	for (guint i = 0; i < recording->processes->len; i++) {
		const struct task_figures *load = &g_array_index(recording->processes, struct cpu_process, i).load;
		if (roles->is_app_process[i])
			cpu_share_add(&cpu->load, load->core_pct, load->machine_pct, share);
	}
	for (guint i = 0; i < recording->tasks->len; i++) {
		const struct cpu_task_result *result = &g_array_index(recording->tasks, struct cpu_task_result, i);
		if (roles->task_roles[i] != THREAD_OF_OTHER && result->load.intervals)
			add_thread(cpu, threads, result, roles->task_roles[i], thread_share);
	}
}

static int by_thread_load(const void *first, const void *second)
{
	const struct app_thread *a = first;
	const struct app_thread *b = second;
	double difference = cpu_share_rank(b->load) - cpu_share_rank(a->load);
	return ((difference > 0) - (difference < 0)) ?: name_compare(a->name, b->name);
}

/* The process also counts threads that ended or were not listed, so the rest is what the two named ones leave. */
static double rest_of(double whole, double main, double render)
{
	double rest = whole - main - (isnan(render) ? 0 : render);
	return rest < 0 ? 0 : rest;
}

static void measure_load(struct app_cpu *cpu, const struct app_roles *all, size_t count)
{
	struct load_meter busy = { 0 };
	struct thread_coverage *coverage = &cpu->thread_coverage;
	for (size_t i = 0; i < count; i++) {
		const struct cpu_recording *recording = all[i].recording;
		g_ptr_array_add(cpu->recordings, (void *)recording);
		if (all[i].lists_app) {
			struct thread_coverage own = recording->thread_coverage;
			coverage->is_timed = own.is_timed && (coverage->is_timed || !(coverage->task_weight > 0));
			coverage->thread_weight += own.thread_weight;
			coverage->task_weight += own.task_weight;
		}
		for (guint at = 0; at < recording->intervals->len; at++)
			load_meter_add(&busy, cpu_interval_at(recording, at)->busy_pct,
				       cpu_interval_at(recording, at)->weight);
	}
	cpu->busy_pct = load_meter_finish(&busy);
	cpu->is_listed = coverage->task_weight > 0;
	g_autoptr(GHashTable) threads = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
	for (size_t i = 0; i < count; i++)
		if (all[i].lists_app)
			add_recording(cpu, threads, &all[i]);
	GHashTableIter iterator;
	g_hash_table_iter_init(&iterator, threads);
	for (void *thread; g_hash_table_iter_next(&iterator, NULL, &thread);)
		g_array_append_vals(cpu->threads, thread, 1);
	g_array_sort(cpu->threads, by_thread_load);
	cpu->other_threads = NO_SHARE;
	if (threads_cover_less(*coverage))
		return;
	cpu->other_threads.core_pct =
		rest_of(cpu->load.core_pct, cpu->main_thread.core_pct, cpu->render_thread.core_pct);
	cpu->other_threads.machine_pct =
		rest_of(cpu->load.machine_pct, cpu->main_thread.machine_pct, cpu->render_thread.machine_pct);
}

struct app_cpu *app_cpu_new(const struct app *app, const GPtrArray *recordings, struct store *store)
{
	/* graphicsstats entries cover whole days, of which a recording says nothing. */
	if (app->key.source == SOURCE_GRAPHICSSTATS || !recordings->len)
		return NULL;
	g_autoptr(GArray) chosen = choose_recordings(app, recordings);
	if (!chosen->len)
		return NULL;
	const struct app_roles *roles = (void *)chosen->data;
	struct app_cpu *cpu = g_new(struct app_cpu, 1);
	*cpu = (struct app_cpu){
		.app = app,
		.source = roles->recording->source,
		.recordings = g_ptr_array_new(),
		.load = NO_SHARE,
		.main_thread = NO_SHARE,
		.render_thread = NO_SHARE,
		.threads = g_array_new(false, false, sizeof(struct app_thread)),
	};
	measure_load(cpu, roles, chosen->len);
	cpu->stretches = jank_stretches_of(app, roles, chosen->len, store);
	return cpu;
}

void app_cpu_free(void *pointer)
{
	struct app_cpu *cpu = pointer;
	g_ptr_array_unref(cpu->recordings);
	g_array_unref(cpu->threads);
	g_free(cpu);
}
