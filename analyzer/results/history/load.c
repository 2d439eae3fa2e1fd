#include "analyzer/results/history/load.h"

#include "analyzer/results/catalog/load.h"
#include "analyzer/results/catalog/no_match.h"
#include "analyzer/results/gate/keys.h"
#include "analyzer/results/gate/margin_file.h"
#include "analyzer/results/gate/outage_search.h"
#include "analyzer/results/gate/outage_survey.h"
#include "analyzer/results/gate/subjects.h"
#include "analyzer/results/history/draft.h"
#include "analyzer/results/history/subtotal_iterations.h"

struct loader {
	const struct history_options *options;
	struct history *history;
	GArray *known;        /* of struct quantity: the standard ones, and the measurements that have been seen */
	GArray *followed;     /* of struct followed */
	GTree *drafts;        /* of struct subject_draft, by key */
	struct report *model; /* see model_report() */
};

static void loader_clear(struct loader *loader)
{
	g_clear_pointer(&loader->model, report_free);
	g_tree_unref(loader->drafts);
	g_array_unref(loader->followed);
	g_array_unref(loader->known);
}

/* A key that is not known yet may name a measurement of some run. check_keys() will tell. */
static void follow_keys(struct loader *loader, const char *const *keys)
{
	for (; *keys; keys++) {
		struct followed followed = { 0 };
		if (!quantity_find(*keys, loader->known, &followed.quantity, NULL))
			followed.quantity = quantity_of_measurement(*keys, NULL);
		g_array_append_val(loader->followed, followed);
	}
}

static void follow_usual_quantities(struct loader *loader)
{
	follow_keys(loader, (const char *const[]){ "p90_ms", "janky_pct", "launch_ms", "vr_fps", "anrs", NULL });
	follow_keys(loader, startup_keys);
	struct followed rare[] = { { quantity_of_metric(METRIC_FROZEN_FRAMES), .needs_event = true },
				   { quantity_of_events(EVENT_FIGURE_STALLS), .needs_event = true } };
	g_array_append_vals(loader->followed, rare, G_N_ELEMENTS(rare));
}

static bool check_keys(struct loader *loader, const GPtrArray *subject_keys, GError **error)
{
	if (!check_margin_rules(loader->options->margins, subject_keys, loader->known, error))
		return false;
	FOR_EACH(struct followed, followed, loader->followed)
		if (!quantity_find(followed->quantity.key, loader->known, &followed->quantity, error))
			return false;
	return true;
}

static int by_key(const void *a, const void *b, G_GNUC_UNUSED void *context)
{
	return app_key_compare(a, b);
}

static struct app_key subject_key_of(struct app_key key)
{
	key.labels.values[LABEL_RUN] = key.labels.values[LABEL_ITERATION] = NULL;
	return key;
}

static struct subject_draft *draft_of(const struct loader *loader, const struct app_key *entry_key)
{
	struct app_key key = subject_key_of(*entry_key);
	return g_tree_lookup(loader->drafts, &key);
}

static void add_entries(struct loader *loader, const struct run *run, const struct report *report)
{
	struct history *history = loader->history;
	enum source source = loader->options->source;
	add_measurements_to_known(loader->known, report->apps);
	FOR_EACH_POINTER(const struct app, app, report->apps) {
		if (source != SOURCE_COUNT && source != app->key.source)
			continue;
		history->has_graphicsstats |= app->key.source == SOURCE_GRAPHICSSTATS && app_frames(app) > 0;
		struct subject_draft *draft = draft_of(loader, &app->key);
		if (!draft) {
			struct app_key key = subject_key_of(app->key);
			draft = subject_draft_new(&key, loader->followed, history->catalog->strings);
			g_tree_insert(loader->drafts, (void *)subject_draft_key(draft), draft);
		}
		struct observation observation = observation_of(report, app);
		subject_draft_add_run(draft, run, &observation);
	}
}

/* Returns the draft that has this entry's run as its last, or NULL if the history leaves the entry out. */
static struct subject_draft *draft_in_run(const struct loader *loader, const struct report *pooled, struct app_key key)
{
	key.labels.values[LABEL_ITERATION] = NULL;
	return g_tree_lookup(pooled->apps_by_key, &key) ? draft_of(loader, &key) : NULL;
}

static void add_iterations(const struct loader *loader, const struct report *pooled, const struct report *by_iteration)
{
	FOR_EACH_POINTER(const struct app, app, by_iteration->apps) {
		struct subject_draft *draft = draft_in_run(loader, pooled, app->key);
		if (!draft || !app->key.labels.values[LABEL_ITERATION])
			continue;
		struct observation observation = observation_of(by_iteration, app);
		subject_draft_add_iteration(draft, &observation);
	}
}

static bool can_use_subtotals(const struct loader *loader, const struct report *pooled)
{
	FOR_EACH(const struct followed, followed, loader->followed)
		if (!subtotals_give_quantity(&followed->quantity))
			return false;
	return subtotals_give_iterations(pooled);
}

static void add_iteration(struct observation *observation, void *loader)
{
	struct subject_draft *draft = draft_of(loader, &observation->app->key);
	if (draft)
		subject_draft_add_iteration(draft, observation);
}

/* A run that measured nothing cannot show how the lab names its captures. The latest run with entries does. */
static const struct report *model_report(struct loader *loader)
{
	const struct catalog *list = loader->history->catalog;
	for (guint i = list->runs->len; !loader->model && i-- > 0;) {
		struct report_request request = { list->selection, OUTAGE_GROUPING, .skips_cpu = true,
						  .run = &g_array_index(list->runs, struct run, i),
						  .skips_explanations = true };
		loader->model = report_build(list->store, &request, NULL);
		if (loader->model && !loader->model->apps->len && i > 0)
			g_clear_pointer(&loader->model, report_free);
	}
	return loader->model;
}

static void add_outages(struct loader *loader, const struct report *pooled, const struct report *by_iteration)
{
	const struct report *model = by_iteration->apps->len ? NULL : model_report(loader);
	g_autoptr(GArray) outages =
		outages_named_like(by_iteration, model ?: by_iteration, loader->history->runs->len > 1);
	FOR_EACH(const struct outage, outage, outages) {
		struct subject_draft *draft = draft_in_run(loader, pooled, outage->key);
		if (draft)
			subject_draft_add_outage(draft, outage);
		else if (outage_has_no_entry(outage))
			append_outage(&loader->history->remarks, outage);
	}
}

static bool follows_cpu(const struct loader *loader)
{
	FOR_EACH(const struct followed, followed, loader->followed)
		if (followed->quantity.kind == QUANTITY_CPU)
			return true;
	return false;
}

/* Whether such a process drew anything is part of its causes, which `skips_cpu` would leave out. */
static bool has_traced_processes(const struct catalog *catalog)
{
	FOR_EACH(const struct catalog_track, entry, catalog->tracks)
		if (entry->track.kind->source == SOURCE_ATRACE)
			return true;
	return false;
}

static bool read_run(struct loader *loader, const struct run *run, GError **error)
{
	const struct catalog *list = loader->history->catalog;
	AUTO_FREE(catalog) catalog = catalog_load_run(list->store, list->selection, run, true, error);
	if (!catalog)
		return false;
	struct report_request request = { list->selection, OUTAGE_GROUPING & ~BY_ITERATION,
					  .skips_cpu = !follows_cpu(loader) && !has_traced_processes(catalog),
					  .skips_explanations = true };
	AUTO_FREE(report) pooled = report_of_catalog(catalog, &request, error);
	if (!pooled)
		return false;
	add_entries(loader, run, pooled);
	bool may_have_outages = !report_shows_no_outage(pooled);
	if (!may_have_outages && !loader->options->wants_iterations)
		return true;
	if (!may_have_outages && can_use_subtotals(loader, pooled)) {
		each_subtotal_iteration(pooled, add_iteration, loader);
		return true;
	}
	request.grouping = OUTAGE_GROUPING;
	request.skips_cpu = !follows_cpu(loader);
	request.skips_descriptions = true;
	AUTO_FREE(report) by_iteration = report_of_catalog(catalog, &request, error);
	if (by_iteration && may_have_outages)
		add_outages(loader, pooled, by_iteration);
	if (by_iteration && loader->options->wants_iterations)
		add_iterations(loader, pooled, by_iteration);
	return by_iteration;
}

static gboolean add_key(void *key, G_GNUC_UNUSED void *draft, void *keys)
{
	g_ptr_array_add(keys, key);
	return false;
}

static bool finish_subjects(struct loader *loader, GError **error)
{
	struct history *history = loader->history;
	const struct history_options *options = loader->options;
	g_autoptr(GPtrArray) keys = g_ptr_array_new();
	g_tree_foreach(loader->drafts, add_key, keys);
	if (!check_keys(loader, keys, error))
		return false;
	if (options->margins) {
		g_autoptr(GHashTable) used = g_hash_table_new(NULL, NULL);
		mark_used_sections(used, options->margins, keys, history->catalog->selection);
		remark_on_unused_sections(history->remarks.cautions, options->margins, used);
	}
	g_autoptr(GPtrArray) bystanders = g_ptr_array_new();
	FOR_EACH_POINTER(struct app_key, key, keys) {
		struct subject_draft *draft = g_tree_lookup(loader->drafts, key);
		if (subject_draft_is_bystander(draft)) {
			g_ptr_array_add(bystanders, key);
			continue;
		}
		struct history_subject *subject = subject_draft_finish(draft, options->margins, history->runs->len);
		if (subject)
			g_ptr_array_add(history->subjects, subject);
	}
	remark_on_bystanders(&history->remarks, bystanders);
	return history->subjects->len ||
	       fail_no_match(history->catalog, options->keys ? options->keys[0] : "frames", error);
}

struct history *history_load(struct store *store, const struct selection *selection,
			     const struct history_options *options, GError **error)
{
	struct catalog *catalog = catalog_list_runs(store, selection, error);
	if (!catalog)
		return NULL;
	AUTO_FREE(history) history = history_new(catalog);
	AUTO_CLEAR(loader) loader = { options, history, standard_quantities(),
				      g_array_new(false, false, sizeof(struct followed)),
				      g_tree_new_full(by_key, NULL, NULL, subject_draft_free) };
	if (options->keys)
		follow_keys(&loader, options->keys);
	else
		follow_usual_quantities(&loader);
	FOR_EACH(const struct run, run, catalog->runs)
		if (!read_run(&loader, run, error))
			return NULL;
	return catalog_check(catalog, error) && finish_subjects(&loader, error) ? g_steal_pointer(&history) : NULL;
}
