#include "analyzer/results/report/ranking.h"

#include "analyzer/results/frames/why.h"
#include "analyzer/results/report/best_source.h"

enum {
	FEW_ENTRIES = 4,
	FEATURED_ENTRIES = 3,
	FEATURED_RECORDINGS = 3,
	RANKED_ENTRIES = 20,
};

static const struct app *app_at(const GPtrArray *apps, guint index)
{
	return apps->pdata[index];
}

/* A benchmark is always shown. Its result may be a start-up time, which has no rank by janky frames. */
static bool is_benchmark(const struct app *app)
{
	return app->key.source == SOURCE_MACROBENCHMARK || app->key.source == SOURCE_LOG;
}

/* A doFrame without a DrawFrame is time on the main thread, and no frame on screen. */
static bool has_drawn(const struct app *app)
{
	return !app->why || app->why->is_drawn;
}

static bool is_one_chosen_package(const struct report *report)
{
	const char *first = app_at(report->apps, 0)->key.labels.values[LABEL_PACKAGE];
	for (guint i = 0; i < report->apps->len; i++)
		if (app_at(report->apps, i)->key.labels.values[LABEL_PACKAGE] != first)
			return false;
	return report->request.selection->patterns[LABEL_PACKAGE] != NULL;
}

static void take_one_source_per_app(const GPtrArray *apps, struct ranking *ranking)
{
	for (guint first = 0, end = 0; first < apps->len; first = end) {
		while (end < apps->len &&
		       labels_compare(&app_at(apps, first)->key.labels, &app_at(apps, end)->key.labels) == 0)
			end++;
		enum source source = best_source(apps, first, FULLEST_SOURCE);
		for (guint i = first; i < end; i++) {
			if (is_benchmark(app_at(apps, i)))
				continue;
			if (app_at(apps, i)->key.source != source)
				ranking->other_sources++;
			else if (figures_frames(&app_at(apps, i)->headline) <= 0)
				ranking->idle++;
			else
				g_ptr_array_add(ranking->ranked, apps->pdata[i]);
		}
	}
}

static void fold_tiny_entries(struct ranking *ranking)
{
	GPtrArray *ranked = ranking->ranked;
	guint sizeable = 0;
	for (guint i = 0; i < ranked->len; i++)
		sizeable += has_drawn(app_at(ranked, i)) &&
			    figures_frames(&app_at(ranked, i)->headline) >= TINY_ENTRY_FRAMES;
	for (guint i = ranked->len; sizeable && i-- > 0;) {
		if (figures_frames(&app_at(ranked, i)->headline) < TINY_ENTRY_FRAMES) {
			g_ptr_array_remove_index_fast(ranked, i);
			ranking->tiny++;
		}
	}
}

static int by_jank(const void *a_pointer, const void *b_pointer)
{
	const struct app *a = *(const struct app *const *)a_pointer;
	const struct app *b = *(const struct app *const *)b_pointer;
	return compare_i64(has_drawn(b), has_drawn(a)) ?: compare_i64(figures_janky(&b->headline), figures_janky(&a->headline)) ?:
	       compare_i64(figures_frames(&b->headline), figures_frames(&a->headline)) ?: app_key_compare(&a->key, &b->key);
}

static bool is_named(const struct app *app)
{
	return app->key.labels.values[LABEL_PACKAGE] != NULL;
}

static void add_those(GPtrArray *list, const GPtrArray *apps, bool (*test)(const struct app *app), bool wanted)
{
	for (guint i = 0; i < apps->len; i++)
		if (test(app_at(apps, i)) == wanted)
			g_ptr_array_add(list, apps->pdata[i]);
}

/* gfxinfo counts from the start of a process, which can be weeks back, so it gives way to an app's recent days. */
static GPtrArray *recent_entries(const struct report *report, struct ranking *ranking)
{
	const GPtrArray *all = report->apps;
	GPtrArray *apps = g_ptr_array_new();
	for (guint first = 0, end = 0; first < all->len; first = end) {
		bool has_recent_frames = false;
		for (; end < all->len &&
		       labels_compare(&app_at(all, first)->key.labels, &app_at(all, end)->key.labels) == 0;
		     end++) {
			const struct app *recent = recent_days_entry(&report->recent, all->pdata[end]);
			ranking->recent = recent == all->pdata[end] ? ranking->recent : &report->recent;
			has_recent_frames |= recent != all->pdata[end] && figures_frames(&recent->headline) > 0;
		}
		for (guint i = first; i < end; i++) {
			if (has_recent_frames && app_at(all, i)->key.source == SOURCE_GFXINFO)
				ranking->other_sources++;
			else
				g_ptr_array_add(apps, recent_days_entry(&report->recent, all->pdata[i]));
		}
	}
	return apps;
}

struct ranking ranking_of(const struct report *report)
{
	struct ranking ranking = { .ranked = g_ptr_array_new(), .featured = g_ptr_array_new() };
	g_autoptr(GPtrArray) benchmarks = g_ptr_array_new();
	add_those(benchmarks, report->apps, is_benchmark, true);
	if (report->apps->len - benchmarks->len <= FEW_ENTRIES || is_one_chosen_package(report)) {
		/* Named entries come first, since the others are mostly the system's own windows. */
		g_autoptr(GPtrArray) named_first = g_ptr_array_new();
		add_those(named_first, report->apps, is_named, true);
		add_those(named_first, report->apps, is_named, false);
		add_those(ranking.featured, named_first, has_drawn, true);
		add_those(ranking.featured, named_first, has_drawn, false);
		return ranking;
	}
	g_autoptr(GPtrArray) apps = recent_entries(report, &ranking);
	take_one_source_per_app(apps, &ranking);
	fold_tiny_entries(&ranking);
	g_ptr_array_sort(ranking.ranked, by_jank);
	if (ranking.ranked->len > RANKED_ENTRIES) {
		ranking.less_janky = ranking.ranked->len - RANKED_ENTRIES;
		g_ptr_array_set_size(ranking.ranked, RANKED_ENTRIES);
	}
	for (guint i = 0; i < MIN(ranking.ranked->len, FEATURED_ENTRIES); i++)
		if (has_drawn(app_at(ranking.ranked, i)) || !has_drawn(app_at(ranking.ranked, 0)))
			g_ptr_array_add(ranking.featured,
					g_tree_lookup(report->apps_by_key, &app_at(ranking.ranked, i)->key));
	g_ptr_array_extend(ranking.featured, benchmarks, NULL, NULL);
	return ranking;
}

void ranking_clear(struct ranking *ranking)
{
	g_ptr_array_unref(ranking->ranked);
	g_ptr_array_unref(ranking->featured);
}

static double mean_load(const struct cpu_recording *recording)
{
	return recording->busy_pct.intervals ? recording->busy_pct.mean : -1;
}

GPtrArray *featured_recordings(const struct report *report)
{
	GPtrArray *featured = g_ptr_array_new();
	for (guint i = 0; i < report->cpu->recordings->len; i++) {
		g_ptr_array_add(featured, report->cpu->recordings->pdata[i]);
		guint idlest = featured->len - 1;
		for (guint other = idlest; other-- > 0;)
			if (mean_load(featured->pdata[other]) < mean_load(featured->pdata[idlest]))
				idlest = other;
		if (featured->len > FEATURED_RECORDINGS)
			g_ptr_array_remove_index(featured, idlest);
	}
	return featured;
}
