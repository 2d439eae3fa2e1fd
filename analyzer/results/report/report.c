#include "analyzer/results/report/report.h"

#include "analyzer/results/catalog/load.h"
#include "analyzer/results/events/devices.h"
#include "analyzer/results/events/log_entries.h"
#include "analyzer/results/frames/benchmark_counters.h"
#include "analyzer/results/frames/cautions.h"
#include "analyzer/results/frames/counters.h"
#include "analyzer/results/frames/measurements.h"
#include "analyzer/results/frames/phones.h"
#include "analyzer/results/frames/refresh.h"
#include "analyzer/results/frames/replays.h"
#include "analyzer/results/frames/rows.h"
#include "analyzer/results/frames/why.h"
#include "analyzer/results/frames/worst.h"
#include "analyzer/results/report/stored_entry.h"

static void count_verdict(const struct replay_result *result, void *context)
{
	const struct entries *entries = context;
	struct app_key key =
		entry_key_for(entries, result->capture, &result->track->subject, result->track->kind->source);
	struct app *app = g_tree_lookup(entries->by_key, &key);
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
	finish_rows(app);
	if (!report->request.skips_explanations)
		explain_worst_frames(&app->rows, report->catalog->store);
	app->has_layer_entry =
		app->key.source == SOURCE_GFXINFO && (has_entry_from(report, app->key, SOURCE_SF_LATENCY) ||
						      has_entry_from(report, app->key, SOURCE_SF_TIMESTATS));
	app->why = report->request.skips_cpu ? NULL : why_of(app, report->catalog, &report->request.rows);
	if (!report->request.skips_descriptions) {
		refresh_finish(&app->refresh, &app->rows);
		name_phones(app, report->catalog);
		find_cautions(app, report->catalog);
	}
	g_ptr_array_add(report->apps, app);
	return false;
}

static void gather_entries(struct report *report)
{
	struct catalog *catalog = report->catalog;
	const struct report_request *request = &report->request;
	struct entries entries = { catalog, request->grouping, entry_tree_new(), request->skips_descriptions };
	report->event_figures = request->skips_event_figures ? NULL : event_figures_new(&entries);
	report->apps_by_key = entries.by_key;
	if (request->skips_entries)
		return;
	g_autoptr(GHashTable) baseline_ids =
		add_counters(&entries, &ALL_SUMMARIES_OF(catalog), request->merges_like_device);
	add_measurements(&entries);
	bool has_range = row_filter_has_range(&request->rows);
	if (has_range) {
		g_tree_unref(entries.by_key);
		report->apps_by_key = entries.by_key = entry_tree_new();
	}
	add_rows(&entries, &request->rows, baseline_ids);
	if (!has_range && !request->skips_explanations)
		replays_each(catalog, count_verdict, &entries);
	if (report->event_figures && !has_range && !report_is_of_frames(report))
		add_log_entries(&entries, report->event_figures);
}

struct report *report_of_catalog(struct catalog *catalog, const struct report_request *request, GError **error)
{
	AUTO_FREE(report) report = g_new(struct report, 1);
	*report = (struct report){ *request, catalog, g_ptr_array_new() };
	gather_entries(report);
	bool has_range = row_filter_has_range(&request->rows);
	g_tree_foreach(report->apps_by_key, finish_app, report);
	report->cpu = request->skips_cpu ? cpu_report_empty() : cpu_report_build(catalog, report->apps);
	report->devices = request->skips_cpu || has_range || report_is_of_frames(report) ? g_ptr_array_new()
											 : device_events_of(catalog);
	report->recent = recent_days_of(report->apps, report->devices);
	return catalog_check(catalog, error) ? g_steal_pointer(&report) : NULL;
}

struct report *report_build(struct store *store, const struct report_request *request, GError **error)
{
	AUTO_FREE(catalog) catalog =
		request->run ? catalog_load_run(store, request->selection, request->run, !request->saves_memory, error)
			     : catalog_load(store, request->selection, error);
	struct report *report = catalog ? report_of_catalog(catalog, request, error) : NULL;
	if (report)
		report->own_catalog = g_steal_pointer(&catalog);
	return report;
}

static gboolean free_why(G_GNUC_UNUSED void *key, void *app, G_GNUC_UNUSED void *context)
{
	g_clear_pointer(&((struct app *)app)->why, why_free);
	return false;
}

static void free_computed_parts(struct report *report)
{
	cpu_report_free(report->cpu);
	g_clear_pointer(&report->event_figures, event_figures_free);
	g_ptr_array_unref(report->devices);
	g_tree_foreach(report->apps_by_key, free_why, NULL); /* `apps` may have lost some to --source */
	g_ptr_array_unref(report->apps);
}

void report_free(struct report *report)
{
	recent_days_clear(&report->recent);
	if (report->allocations) {
		g_hash_table_unref(report->cpu->apps);
		g_array_unref(report->allocations);
	} else {
		free_computed_parts(report);
	}
	g_tree_unref(report->apps_by_key);
	g_clear_pointer(&report->own_catalog, catalog_free);
	g_free(report);
}

struct report *graphicsstats_report_new(const struct report *lender, unsigned grouping, const GArray *capture_ranges,
					int64_t version_code)
{
	struct report *report = g_memdup2(lender, sizeof *lender);
	report->request.grouping = grouping;
	report->request.skips_cpu = true;
	report->apps = g_ptr_array_new();
	report->apps_by_key = entry_tree_new();
	struct entries entries = { report->catalog, grouping, report->apps_by_key };
	struct summary_scope scope = { capture_ranges, SOURCE_GRAPHICSSTATS, version_code };
	g_hash_table_unref(add_counters(&entries, &scope, report->request.merges_like_device));
	g_tree_foreach(report->apps_by_key, finish_app, report);
	return report;
}

void graphicsstats_report_free(struct report *report)
{
	g_ptr_array_unref(report->apps);
	g_tree_unref(report->apps_by_key);
	g_free(report);
}

void report_metrics(const struct report *report, const struct app *app, struct metrics *metrics)
{
	if (app->stored) {
		*metrics = app->stored->metrics;
		return;
	}
	app_metrics(app, metrics);
	if (report->request.has_detail || source_infos[app->key.source].has_present_intervals)
		app_scan_metrics(app, report->catalog, report->request.burst_gap_ns ?: DEFAULT_BURST_GAP_NS, metrics);
}
