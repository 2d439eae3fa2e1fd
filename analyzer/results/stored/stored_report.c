#include "analyzer/results/stored/stored_report.h"

#include "analyzer/base/identity.h"
#include "analyzer/base/pack.h"
#include "analyzer/results/catalog/load.h"
#include "analyzer/results/events/device.h"
#include "analyzer/results/frames/rows.h"
#include "analyzer/results/report/stored_entry.h"
#include "analyzer/results/report/symptoms.h"
#include "analyzer/results/series/stretch_events.h"
#include "analyzer/results/stored/report_shape.h"
#include "analyzer/store/stored_reports.h"

/* A checksum of all the sources in analyzer/, which each build makes anew. */
extern const char analyzer_digest[];

/* What a report rests on besides its run's files. Paths are shown without the root, which can change by itself. */
static uint64_t context_of(const struct run *run)
{
	uint64_t build = identity_add_number(identity_add_text(G_BYTE_ORDER, analyzer_digest), sizeof(size_t));
	return identity_add_text(identity_add_text(build, run->name), run->root);
}

static bool selects_only_runs(const struct selection *selection)
{
	struct selection rest = *selection;
	rest.patterns[LABEL_RUN] = NULL;
	g_autofree char *described = selection_describe(&rest);
	return !*described;
}

/* Whether it asks what store_report_of_run() does. Its `saves_memory` changes no result. */
static bool is_plain(const struct report_request *request)
{
	return selects_only_runs(request->selection) && request->grouping == DEFAULT_GROUPING &&
	       request->skips_event_figures && !request->skips_cpu && !request->skips_entries &&
	       !request->skips_explanations && !request->skips_descriptions && !request->merges_like_device &&
	       !row_filter_has_range(&request->rows) && !request->rows.skips_flagged && !request->has_detail &&
	       !request->burst_gap_ns && !request->run;
}

static void stored_entry_free(void *pointer)
{
	struct stored_entry *entry = pointer;
	diagnosis_clear(&entry->diagnosis);
	g_array_unref(entry->stretch_events);
	g_free(entry);
}

static void pack_report(const struct report *report, GString *packed)
{
	g_autoptr(GPtrArray) entries = g_ptr_array_new_with_free_func(stored_entry_free);
	FOR_EACH_POINTER(struct app, app, report->apps) {
		struct stored_entry *entry = g_new(struct stored_entry, 1);
		*entry = (struct stored_entry){ .diagnosis = report_diagnosis(report, app),
						.stretch_events = stretch_events_of(report, app),
						.cpu = cpu_of_app(report->cpu, app) };
		report_metrics(report, app, &entry->metrics);
		FOR_EACH_POINTER(struct subtotal, subtotal, app->subtotals) {
			int64_t exact_ns[PERCENTILE_COUNT] = { 0 };
			subtotal->has_stored_percentiles = subtotal_exact_percentiles(app, subtotal, exact_ns);
			memcpy(subtotal->stored_percentiles_ns, exact_ns, sizeof exact_ns);
		}
		g_ptr_array_add(entries, entry);
		app->stored = entry;
	}
	shape_pack(stored_report_shape(), report, packed);
}

bool has_stored_report(struct store *store, const struct run *run)
{
	g_autoptr(GBytes) bytes = store_fetch_report(store, run->id, context_of(run));
	return bytes != NULL;
}

void store_report_of_run(struct store *store, const struct run *run, bool saves_memory)
{
	if (store_run_has_causes(store, run->id))
		return;
	struct selection everything = { 0 };
	struct report_request request = { &everything, DEFAULT_GROUPING, .skips_event_figures = true, .run = run,
					  .saves_memory = saves_memory };
	AUTO_FREE(report) report = report_build(store, &request, NULL);
	if (!report)
		return; /* the store keeps the error */
	g_autoptr(GString) packed = g_string_new(NULL);
	pack_report(report, packed);
	store_put_report(store, run->id, context_of(run), span_of_string(packed));
}

/* Sets the members that are not stored because they follow from the others. */
static void restore_indexes(struct report *report)
{
	struct catalog *catalog = report->catalog;
	const struct run *run = &g_array_index(catalog->runs, struct run, 0);
	report->apps_by_key = entry_index_new();
	report->cpu->apps = g_hash_table_new(NULL, NULL);
	FOR_EACH_POINTER(struct app, app, report->apps) {
		g_tree_insert(report->apps_by_key, &app->key, app);
		if (app->stored->cpu)
			g_hash_table_insert(report->cpu->apps, app, (void *)app->stored->cpu);
	}
	bool has_stalls = false;
	FOR_EACH_POINTER(struct device_events, device, report->devices) {
		device->run = run;
		has_stalls |= device->stalls.count > 0;
	}
	if (has_stalls) { /* which name their files by the ids of captures */
		store_load_captures(catalog->store, run->id, catalog->strings, catalog->captures);
		g_array_sort(catalog->captures, capture_id_compare);
	}
	report->recent = recent_days_of(report->apps, report->devices);
}

/* Returns NULL if the selection is not of one run, or that run has no stored report that can be used. */
static struct report *load_report(struct store *store, const struct report_request *request)
{
	AUTO_FREE(catalog) catalog = catalog_list_runs(store, request->selection, NULL);
	if (!catalog || catalog->runs->len != 1)
		return NULL;
	const struct run *run = &g_array_index(catalog->runs, struct run, 0);
	g_autoptr(GBytes) bytes = store_fetch_report(store, run->id, context_of(run));
	if (!bytes)
		return NULL;
	struct report report = { *request };
	struct span packed = { g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes) };
	report.allocations = shape_unpack(stored_report_shape(), &report, packed, catalog->strings);
	if (!report.allocations)
		return NULL;
	report.catalog = report.own_catalog = g_steal_pointer(&catalog);
	restore_indexes(&report);
	return g_memdup2(&report, sizeof report);
}

struct report *report_to_show(struct store *store, const struct report_request *request, GError **error)
{
	AUTO_FREE(report) stored = is_plain(request) ? load_report(store, request) : NULL;
	if (!stored)
		return report_build(store, request, error);
	return store_check(store, error) ? g_steal_pointer(&stored) : NULL;
}
