#include "analyzer/results/history/daily_history.h"

#include "analyzer/results/catalog/load.h"

enum {
	LONGEST_GAP_DAYS = 14 /* one phone with its clock in 1970 must not squeeze all other days into a pixel */
};

static bool is_shown(const struct app *app)
{
	return app->key.source == SOURCE_GRAPHICSSTATS && app_frames(app) > 0;
}

static bool is_dated(const struct app *app)
{
	return is_shown(app) && is_known(app->key.day_unix_ms);
}

static void list_days(struct daily_history *daily)
{
	g_autoptr(GArray) measured = g_array_new(false, false, sizeof(int64_t));
	FOR_EACH_POINTER(const struct app, app, daily->by_day->apps)
		if (is_dated(app))
			g_array_append_val(measured, app->key.day_unix_ms);
	sort_integers(measured);
	FOR_EACH(const int64_t, day, measured) {
		if (day_index && day[-1] == *day)
			continue;
		for (int64_t gap = 1; day_index && gap <= LONGEST_GAP_DAYS && day[-1] < *day - gap * MS_PER_DAY; gap++)
			g_array_append_vals(daily->days, &(int64_t){ day[-1] + gap * MS_PER_DAY }, 1);
		g_array_append_val(daily->days, *day);
	}
}

/* Both reports are in order of package and version, so `next` walks through the days only once. */
static struct daily_version version_of(const struct daily_history *daily, const struct app *app, guint *next)
{
	struct daily_version version = { app, g_array_new(false, false, sizeof(struct daily_point)) };
	for (const GPtrArray *days = daily->by_day->apps; *next < days->len; ++*next) {
		const struct app *day = days->pdata[*next];
		struct app_key key = day->key;
		key.day_unix_ms = UNKNOWN;
		int order = app_key_compare(&key, &app->key);
		guint position = 0;
		if (order > 0)
			break;
		if (order == 0 && is_dated(day) &&
		    g_array_binary_search(daily->days, &day->key.day_unix_ms, compare_i64_at, &position))
			g_array_append_vals(version.days, &(struct daily_point){ position, day }, 1);
	}
	return version;
}

static void version_clear(void *version)
{
	g_array_unref(((struct daily_version *)version)->days);
}

static void app_clear(void *app)
{
	g_array_unref(((struct daily_app *)app)->versions);
}

static int by_janky_frames(const void *a, const void *b)
{
	return compare_i64(((const struct daily_app *)b)->janky_frames, ((const struct daily_app *)a)->janky_frames);
}

static void list_apps(struct daily_history *daily)
{
	const struct app *previous = NULL;
	guint next_day = 0;
	FOR_EACH_POINTER(const struct app, entry, daily->by_version->apps) {
		if (!is_shown(entry))
			continue;
		if (!previous || labels_compare(&previous->key.labels, &entry->key.labels) != 0) {
			struct daily_app app = { array_new_with_clear(sizeof(struct daily_version), version_clear) };
			g_array_append_val(daily->apps, app);
		}
		previous = entry;
		struct daily_app *app = &g_array_index(daily->apps, struct daily_app, daily->apps->len - 1);
		struct daily_version version = version_of(daily, entry, &next_day);
		g_array_append_val(app->versions, version);
		app->frames += app_frames(entry);
		app->janky_frames += known_or(figures_janky(&entry->headline), 0);
	}
	g_array_sort(daily->apps, by_janky_frames);
}

static struct report *report_by(struct catalog *catalog, unsigned grouping, GError **error)
{
	struct report_request request = { catalog->selection, grouping, .skips_cpu = true, .skips_event_figures = true,
					  .skips_explanations = true };
	return report_of_catalog(catalog, &request, error);
}

struct daily_history *daily_history_load(const struct history *history, GError **error)
{
	AUTO_FREE(daily_history) daily = g_new(struct daily_history, 1);
	*daily = (struct daily_history){ g_array_new(false, false, sizeof(int64_t)),
					 array_new_with_clear(sizeof(struct daily_app), app_clear) };
	if (!history->has_graphicsstats)
		return g_steal_pointer(&daily);
	daily->catalog = catalog_load(history->catalog->store, history->catalog->selection, error);
	daily->by_version = daily->catalog ? report_by(daily->catalog, BY_PACKAGE | BY_VERSION, error) : NULL;
	daily->by_day = daily->by_version ? report_by(daily->catalog, BY_PACKAGE | BY_VERSION | BY_DAY, error) : NULL;
	if (!daily->by_day)
		return NULL;
	list_days(daily);
	list_apps(daily);
	return g_steal_pointer(&daily);
}

void daily_history_free(struct daily_history *daily)
{
	g_array_unref(daily->days);
	g_array_unref(daily->apps);
	g_clear_pointer(&daily->by_day, report_free);
	g_clear_pointer(&daily->by_version, report_free);
	g_clear_pointer(&daily->catalog, catalog_free);
	g_free(daily);
}

struct datum daily_datum(const struct daily_history *daily, const struct daily_point *day, enum metric metric)
{
	struct observation observation = observation_of(daily->by_day, day->app);
	struct quantity quantity = quantity_of_metric(metric);
	return observe(&observation, &quantity, PRECISION_LABELS);
}
