#include "analyzer/results/history/iterations.h"

struct history_iterations {
	struct report *report;
	GTree *by_entry; /* from a struct app_key, whose iteration is ignored, to a GPtrArray of struct app */
};

static int compare_without_iteration(const void *a_key, const void *b_key, G_GNUC_UNUSED void *context)
{
	struct app_key a = *(const struct app_key *)a_key;
	struct app_key b = *(const struct app_key *)b_key;
	a.labels.values[LABEL_ITERATION] = b.labels.values[LABEL_ITERATION] = NULL;
	return app_key_compare(&a, &b);
}

static void release_apps(void *apps)
{
	g_ptr_array_unref(apps);
}

struct history_iterations *history_iterations_load(const struct report *pooled, GError **error)
{
	struct report_request request = pooled->request;
	request.grouping |= BY_ITERATION;
	struct report *report = report_build(pooled->catalog->store, &request, error);
	if (!report)
		return NULL;
	struct history_iterations *iterations = g_new(struct history_iterations, 1);
	*iterations = (struct history_iterations){ report, g_tree_new_full(compare_without_iteration, NULL, NULL,
									   release_apps) };
	FOR_EACH_POINTER(struct app, app, report->apps) {
		if (!app->key.labels.values[LABEL_ITERATION])
			continue;
		GPtrArray *apps = g_tree_lookup(iterations->by_entry, &app->key);
		if (!apps)
			g_tree_insert(iterations->by_entry, &app->key, apps = g_ptr_array_new());
		g_ptr_array_add(apps, app);
	}
	return iterations;
}

void history_iterations_free(struct history_iterations *iterations)
{
	g_tree_unref(iterations->by_entry);
	report_free(iterations->report);
	g_free(iterations);
}

GArray *iteration_values(const struct history_iterations *iterations, const struct history_subject *subject,
			 const struct run *run, const struct quantity *quantity)
{
	GArray *values = g_array_new(false, false, sizeof(struct iteration_value));
	struct app_key key = subject->app->key;
	key.labels.values[LABEL_RUN] = run->name;
	const GPtrArray *apps = g_tree_lookup(iterations->by_entry, &key);
	for (guint i = 0; apps && i < apps->len; i++) {
		const struct app *app = apps->pdata[i];
		struct observation observation = observation_of(iterations->report, app);
		struct iteration_value value = {
			app->key.labels.values[LABEL_ITERATION],
			observe(&observation, quantity, MIN(subject->precision, app_precision(app))),
		};
		g_array_append_val(values, value);
	}
	return values;
}
