#include "analyzer/results/gate/outage_survey.h"

#include "analyzer/base/error.h"
#include "analyzer/results/gate/attempts.h"
#include "analyzer/results/gate/outage_search.h"

enum {
	OUTAGES_IN_AN_ERROR = 5
};

static bool search_by_iteration(struct outage_survey *survey, struct store *store, const struct selection *selection,
				GError **error)
{
	struct report_request request = { selection, OUTAGE_GROUPING, .skips_cpu = true };
	*survey = (struct outage_survey){ report_build(store, &request, error) };
	if (survey->by_iteration)
		survey->outages = outages_of(survey->by_iteration);
	return survey->by_iteration && store_check(store, error);
}

static int by_scenario(const void *a, const void *b)
{
	return places_compare(a, b, LABEL_SCENARIO);
}

static guint count_iterations_with_frames(const struct app *app)
{
	guint count = 0;
	for (guint i = 0; i < app->subtotals->len; i++)
		count += ((const struct subtotal *)app->subtotals->pdata[i])->frames > 0;
	return app->subtotal_kind == SUBTOTAL_ITERATION ? count : 0;
}

bool report_shows_no_outage(const struct report *pooled)
{
	if ((pooled->request.grouping | BY_ITERATION) != (pooled->request.grouping | OUTAGE_GROUPING))
		return false;
	g_autoptr(GArray) list = attempts_of(pooled->catalog);
	g_autoptr(GTree) iteration_counts = g_tree_new(by_scenario);
	struct attempt *attempts = (void *)list->data;
	for (guint i = 0; i < list->len; i++) {
		struct labels *place = &attempts[i].labels;
		if (attempts[i].result != ATTEMPT_DATA || !place->values[LABEL_ITERATION])
			return false;
		if (!i || places_compare(place, &attempts[i - 1].labels, LABEL_ITERATION) != 0)
			g_tree_insert(iteration_counts, place,
				      GUINT_TO_POINTER(GPOINTER_TO_UINT(g_tree_lookup(iteration_counts, place)) + 1));
	}
	FOR_EACH_POINTER(const struct app, app, pooled->apps)
		if (count_iterations_with_frames(app) !=
		    GPOINTER_TO_UINT(g_tree_lookup(iteration_counts, &app->key.labels)))
			return false;
	return true;
}

/* A report by iteration costs twice the pooled one, which in a sound run already shows that nothing was lost. */
bool outage_survey_load(struct outage_survey *survey, const struct report *pooled, GError **error)
{
	struct store *store = pooled->catalog->store;
	if (!report_shows_no_outage(pooled))
		return search_by_iteration(survey, store, pooled->request.selection, error);
	*survey = (struct outage_survey){ NULL, g_array_new(false, false, sizeof(struct outage)) };
	return store_check(store, error);
}

void outage_survey_clear(struct outage_survey *survey)
{
	g_clear_pointer(&survey->outages, g_array_unref);
	g_clear_pointer(&survey->by_iteration, report_free);
}

void explain_lack_of_data(struct store *store, const struct selection *selection, GError **error)
{
	AUTO_CLEAR(outage_survey) survey = { 0 };
	if (!store || !error || !g_error_matches(*error, GFX_ERROR, GFX_ERROR_NO_DATA) ||
	    !search_by_iteration(&survey, store, selection, NULL) || !survey.outages->len)
		return;
	g_autoptr(GString) text = g_string_new((*error)->message);
	g_string_append(text, g_str_has_suffix(text->str, ".") || g_str_has_suffix(text->str, "?") ? "" : ".");
	for (guint i = 0; i < MIN(survey.outages->len, OUTAGES_IN_AN_ERROR); i++)
		g_string_append_printf(text, " %s", g_array_index(survey.outages, struct outage, i).remark.text);
	if (survey.outages->len > OUTAGES_IN_AN_ERROR)
		g_string_append_printf(text, " The same goes for %u more.", survey.outages->len - OUTAGES_IN_AN_ERROR);
	g_clear_error(error);
	gfx_fail(error, GFX_ERROR_NO_DATA, "%s", text->str);
}
