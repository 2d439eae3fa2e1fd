#include "analyzer/results/report/report.h"

#include "analyzer/results/events/devices.h"
#include "analyzer/results/frames/benchmark_counters.h"
#include "analyzer/results/frames/cautions.h"
#include "analyzer/results/frames/counters.h"
#include "analyzer/results/frames/phones.h"
#include "analyzer/results/frames/refresh.h"
#include "analyzer/results/frames/replays.h"
#include "analyzer/results/frames/rows.h"

struct app_key report_key_for(const struct report *report, const struct capture *capture, const struct subject *subject,
			      enum source source)
{
	unsigned grouping = report->request.grouping;
	/* Rows of --latency name a layer only where a file holds several, whose frame rates cannot be pooled. */
	bool keeps_window = grouping & BY_WINDOW || source == SOURCE_SF_LATENCY;
	struct app_key key = {
		.labels = capture->labels,
		.window_name = keeps_window ? subject->window_name : NULL,
		.source = source,
		.version_code = UNKNOWN,
		.day_unix_ms = UNKNOWN,
	};
	key.labels.values[LABEL_PACKAGE] = subject->package;
	for (unsigned label = 0; label < LABEL_COUNT; label++)
		if (!(grouping & 1U << label))
			key.labels.values[label] = NULL;
	return key;
}

struct app *report_app(struct report *report, const struct app_key *key, const struct capture *capture)
{
	struct app *app = g_tree_lookup(report->apps_by_key, key);
	if (!app) {
		app = app_new(key, capture);
		g_tree_insert(report->apps_by_key, &app->key, app);
	}
	g_hash_table_insert(app->files, (void *)&capture->file_id, (void *)capture);
	/* The first by labels and path, whatever the order of import. */
	if (capture != app->capture &&
	    (labels_compare(&capture->labels, &app->capture->labels) ?: strcmp(capture->path, app->capture->path)) < 0)
		app->capture = capture;
	return app;
}

static void count_verdict(const struct replay_result *result, void *context)
{
	struct report *report = context;
	struct app_key key =
		report_key_for(report, result->capture, &result->track->subject, result->track->kind->source);
	struct app *app = g_tree_lookup(report->apps_by_key, &key);
	if (app)
		app->rows.verdicts[result->verdict]++;
}

static bool has_entry_from(const struct report *report, struct app_key key, enum source source)
{
	key.source = source;
	return g_tree_lookup(report->apps_by_key, &key) != NULL;
}

static gboolean finish_app(G_GNUC_UNUSED void *key, void *value, void *context)
{
	struct report *report = context;
	struct app *app = value;
	add_benchmark_counters(app);
	app_finish_figures(app);
	finish_rows(app, report);
	refresh_finish(&app->refresh, &app->rows);
	name_phones(app, report->catalog);
	app->has_layer_entry =
		app->key.source == SOURCE_GFXINFO && (has_entry_from(report, app->key, SOURCE_SF_LATENCY) ||
						      has_entry_from(report, app->key, SOURCE_SF_TIMESTATS));
	find_cautions(app, report->catalog);
	g_ptr_array_add(report->apps, app);
	return false;
}

static int compare_keys(const void *a, const void *b, G_GNUC_UNUSED void *context)
{
	return app_key_compare(a, b);
}

static void release_app(void *app)
{
	app_free(app);
}

struct report *report_build(struct store *store, const struct report_request *request, GError **error)
{
	struct catalog *catalog = catalog_load(store, request->selection, error);
	if (!catalog)
		return NULL;
	AUTO_FREE(report) report = g_new(struct report, 1);
	*report = (struct report){
		.request = *request,
		.catalog = catalog,
		.apps = g_ptr_array_new(),
		.apps_by_key = g_tree_new_full(compare_keys, NULL, NULL, release_app),
	};
	g_autoptr(GHashTable) baseline_ids = add_counters(report);
	bool has_range = row_filter_has_range(&request->rows);
	if (has_range) {
		g_tree_unref(report->apps_by_key);
		report->apps_by_key = g_tree_new_full(compare_keys, NULL, NULL, release_app);
	}
	add_rows(report, baseline_ids);
	if (!has_range)
		replays_each(catalog, count_verdict, report);
	g_tree_foreach(report->apps_by_key, finish_app, report);
	report->cpu = request->skips_cpu ? cpu_report_empty() : cpu_report_build(catalog, report->apps);
	report->devices = request->skips_cpu || has_range || report_is_of_frames(report) ? g_ptr_array_new()
											 : device_events_of(catalog);
	report->recent = recent_days_of(report->apps, report->devices);
	return store_check(store, error) ? g_steal_pointer(&report) : NULL;
}

void report_free(struct report *report)
{
	cpu_report_free(report->cpu);
	recent_days_clear(&report->recent);
	g_ptr_array_unref(report->devices);
	g_ptr_array_unref(report->apps);
	g_tree_unref(report->apps_by_key);
	catalog_free(report->catalog);
	g_free(report);
}

void report_metrics(const struct report *report, const struct app *app, struct metrics *metrics)
{
	app_metrics(app, metrics);
	if (report->request.has_detail || source_infos[app->key.source].has_present_intervals)
		app_scan_metrics(app, report->catalog->store, report->request.burst_gap_ns ?: DEFAULT_BURST_GAP_NS,
				 metrics);
}
