#include "analyzer/results/gate/failures_first.h"

#include "analyzer/results/gate/candidate_entries.h"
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

struct ranking ranking_after_gates(const struct report *report, const struct comparison *comparison,
				   const struct budget_check *check)
{
	struct ranking ranking = ranking_of(report);
	struct featuring featuring = { ranking.featured, g_ptr_array_new() };
	g_autoptr(GPtrArray) pairs = comparison ? pairs_by_urgency(comparison) : g_ptr_array_new();
	FOR_EACH_POINTER(const struct pair, pair, pairs)
		for (guint i = 0; pair->outcome == GATE_FAILED && i < report->apps->len; i++)
			if (is_in_candidate(report->apps->pdata[i], pair))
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
