#include "analyzer/results/gate/failures_first.h"

#include "analyzer/results/gate/urgency.h"

enum {
	MOST_ADDED_ENTRIES = 6 /* each brings about ten charts */
};

struct featuring {
	GPtrArray *usual; /* of struct app: those that are featured anyway */
	GPtrArray *failed;
	guint added;
};

static void feature(struct featuring *featuring, const struct app *app)
{
	if (!g_ptr_array_find(featuring->failed, app, NULL) &&
	    (g_ptr_array_remove(featuring->usual, (void *)app) || featuring->added++ < MOST_ADDED_ENTRIES))
		g_ptr_array_add(featuring->failed, (void *)app);
}

/* A comparison has entries of its own, which pool the report's runs and versions. */
static bool is_part_of(const struct app *app, const struct app_key *pooled)
{
	struct app_key key = app->key;
	key.labels.values[LABEL_RUN] = NULL;
	key.version_code = pooled->version_code;
	return app_key_compare(&key, pooled) == 0;
}

struct ranking ranking_after_gates(const struct report *report, const struct comparison *comparison,
				   const struct budget_check *check)
{
	struct ranking ranking = ranking_of(report);
	struct featuring featuring = { ranking.featured, g_ptr_array_new() };
	g_autoptr(GPtrArray) pairs = comparison ? pairs_by_urgency(comparison) : g_ptr_array_new();
	FOR_EACH_POINTER(const struct pair, pair, pairs)
		for (guint i = 0; pair->outcome == GATE_FAILED && i < report->apps->len; i++)
			if (is_part_of(report->apps->pdata[i], pair_key(pair, CANDIDATE)))
				feature(&featuring, report->apps->pdata[i]);
	for (guint i = 0; check && i < check->apps->len; i++) {
		const struct checked_app *checked = check->apps->pdata[i];
		if (checked->outcome == GATE_FAILED)
			feature(&featuring, checked->app);
	}
	ranking.failed = featuring.failed->len;
	g_ptr_array_extend_and_steal(featuring.failed, ranking.featured);
	ranking.featured = featuring.failed;
	return ranking;
}
