#include "analyzer/results/events/log_entries.h"

#include "analyzer/results/frames/measurements.h"
#include "analyzer/store/troubled_files.h"

#include <math.h>

struct adding {
	struct entries *entries;
	GTree *of_frames; /* of struct labels: the scenarios that get no entries */
	bool has_any;
};

static struct labels scenario_of(const struct adding *adding, const struct labels *labels)
{
	struct labels scenario = entry_key_for(adding->entries, &(struct capture){ .labels = *labels },
					       &(struct subject){ 0 }, SOURCE_LOG)
					 .labels;
	scenario.values[LABEL_ITERATION] = NULL;
	return scenario;
}

static void exclude(struct adding *adding, const struct labels *labels)
{
	struct labels scenario = scenario_of(adding, labels);
	g_tree_insert(adding->of_frames, g_memdup2(&scenario, sizeof scenario), adding);
}

static gboolean exclude_entry(void *key, G_GNUC_UNUSED void *app, void *adding)
{
	exclude(adding, &((const struct app_key *)key)->labels);
	return false;
}

static void exclude_failure(const struct troubled_file *file, void *adding)
{
	if (!file->has_records && (file->warning || !file->size_bytes))
		exclude(adding, &file->labels);
}

static bool is_excluded(const struct adding *adding, const struct capture *capture)
{
	struct labels scenario = scenario_of(adding, &capture->labels);
	return g_tree_lookup(adding->of_frames, &scenario) != NULL;
}

static void note_any(const struct capture *capture, G_GNUC_UNUSED const char *package,
		     G_GNUC_UNUSED const double *values, void *context)
{
	struct adding *adding = context;
	adding->has_any |= !is_excluded(adding, capture);
}

static void add_iteration(const struct capture *capture, const char *package, const double *values, void *context)
{
	struct adding *adding = context;
	if (is_excluded(adding, capture))
		return;
	struct app_key key = entry_key_for(adding->entries, capture, &(struct subject){ package }, SOURCE_LOG);
	struct app *app = entry_for(adding->entries, &key, capture);
	for (enum event_figure figure = 0; figure < EVENT_FIGURE_COUNT; figure++) {
		struct quantity quantity = quantity_of_events(figure);
		if (!isnan(values[figure]))
			app_add_measured(app, quantity.key, *quantity.unit ? quantity.unit : NULL,
					 (struct measured_value){ capture, values[figure] });
	}
}

void add_log_entries(struct entries *entries, const struct event_figures *figures)
{
	const struct catalog *catalog = entries->catalog;
	g_autoptr(GTree) of_frames = g_tree_new_full(labels_key_compare, NULL, g_free, NULL);
	struct adding adding = { entries, of_frames };
	event_figures_each_measured(figures, note_any, &adding);
	if (!adding.has_any)
		return;
	g_tree_foreach(entries->by_key, exclude_entry, &adding);
	FOR_EACH(const struct run, run, catalog->runs)
		store_each_troubled_file(catalog->store, run->id, catalog->strings, exclude_failure, &adding);
	adding.has_any = false;
	event_figures_each_measured(figures, note_any, &adding);
	if (!adding.has_any)
		return;
	struct event_figures *iterations =
		event_figures_new(&(struct entries){ entries->catalog, entries->grouping | BY_ITERATION });
	event_figures_each_measured(iterations, add_iteration, &adding);
	event_figures_free(iterations);
	finish_measurements(entries);
}
