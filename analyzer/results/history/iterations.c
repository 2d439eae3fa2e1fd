#include "analyzer/results/history/iterations.h"

enum {
	RUNS_AT_A_TIME = 16 /* an entry holds its histograms, so a year of iterations at once would take a gigabyte */
};

struct history_iterations {
	GHashTable *all; /* a set of struct run_iterations */
	GStringChunk *names;
};

static guint hash_place(const void *pointer)
{
	const struct run_iterations *iterations = pointer;
	return g_direct_hash(iterations->subject) * 31 + g_direct_hash(iterations->run);
}

static gboolean is_same_place(const void *a_pointer, const void *b_pointer)
{
	const struct run_iterations *a = a_pointer;
	const struct run_iterations *b = b_pointer;
	return a->subject == b->subject && a->run == b->run;
}

static void run_iterations_free(void *pointer)
{
	struct run_iterations *iterations = pointer;
	g_ptr_array_unref(iterations->names);
	g_array_unref(iterations->data);
	g_free(iterations);
}

static int by_subject(const void *a_key, const void *b_key)
{
	struct app_key a = *(const struct app_key *)a_key;
	struct app_key b = *(const struct app_key *)b_key;
	a.labels.values[LABEL_RUN] = b.labels.values[LABEL_RUN] = NULL;
	a.labels.values[LABEL_ITERATION] = b.labels.values[LABEL_ITERATION] = NULL;
	return app_key_compare(&a, &b);
}

static void add_iteration(struct history_iterations *iterations, struct run_iterations place,
			  struct observation *observation)
{
	struct run_iterations *own = g_hash_table_lookup(iterations->all, &place);
	if (!own) {
		place.names = g_ptr_array_new();
		place.data = g_array_new(false, false, sizeof(struct datum));
		g_hash_table_add(iterations->all, own = g_memdup2(&place, sizeof place));
	}
	const struct app *app = observation->app;
	g_ptr_array_add(own->names,
			g_string_chunk_insert_const(iterations->names, app->key.labels.values[LABEL_ITERATION]));
	FOR_EACH(const struct history_series, series, place.subject->series) {
		struct datum datum =
			observe(observation, &series->quantity, MIN(place.subject->precision, app_precision(app)));
		g_array_append_val(own->data, datum);
	}
}

static bool add_runs(struct history_iterations *iterations, GTree *subjects, const struct report *pooled, guint first,
		     GError **error)
{
	const GArray *runs = pooled->catalog->runs;
	g_autoptr(GHashTable) runs_by_id = g_hash_table_new(g_int64_hash, g_int64_equal);
	g_auto(GStrv) patterns = g_new0(char *, RUNS_AT_A_TIME + 1);
	for (guint i = 0; i < MIN(RUNS_AT_A_TIME, runs->len - first); i++) {
		struct run *run = &g_array_index(runs, struct run, first + i);
		g_hash_table_insert(runs_by_id, &run->id, run);
		patterns[i] = literal_pattern(run->name);
	}
	struct selection selection = *pooled->request.selection;
	selection.patterns[LABEL_RUN] = patterns;
	struct report_request request = pooled->request;
	request.selection = &selection;
	request.grouping |= BY_ITERATION;
	AUTO_FREE(report) report = report_build(pooled->catalog->store, &request, error);
	if (!report)
		return false;
	FOR_EACH_POINTER(const struct app, app, report->apps) {
		struct run_iterations place = { g_tree_lookup(subjects, &app->key),
						g_hash_table_lookup(runs_by_id, &app->capture->run_id) };
		struct observation observation = observation_of(report, app);
		if (place.subject && place.run && app->key.labels.values[LABEL_ITERATION])
			add_iteration(iterations, place, &observation);
	}
	return catalog_check(report->catalog, error);
}

struct history_iterations *history_iterations_load(const struct history *history, const struct report *pooled,
						   GError **error)
{
	AUTO_FREE(history_iterations) iterations = g_new(struct history_iterations, 1);
	*iterations = (struct history_iterations){
		g_hash_table_new_full(hash_place, is_same_place, run_iterations_free, NULL), g_string_chunk_new(256)
	};
	g_autoptr(GTree) subjects = g_tree_new(by_subject);
	FOR_EACH_POINTER(struct history_subject, subject, history->subjects)
		g_tree_insert(subjects, (void *)&subject->app->key, subject);
	for (guint first = 0; first < pooled->catalog->runs->len; first += RUNS_AT_A_TIME)
		if (!add_runs(iterations, subjects, pooled, first, error))
			return NULL;
	return g_steal_pointer(&iterations);
}

void history_iterations_free(struct history_iterations *iterations)
{
	g_hash_table_unref(iterations->all);
	g_string_chunk_free(iterations->names);
	g_free(iterations);
}

const struct run_iterations *iterations_in_run(const struct history_iterations *iterations,
					       const struct history_subject *subject, const struct run *run)
{
	return g_hash_table_lookup(iterations->all, &(struct run_iterations){ subject, run });
}

struct datum iteration_datum(const struct run_iterations *iterations, guint index, const struct history_series *series)
{
	const GArray *all = iterations->subject->series;
	return g_array_index(iterations->data, struct datum,
			     index * all->len + (guint)(series - (const struct history_series *)all->data));
}
