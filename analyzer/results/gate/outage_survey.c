#include "analyzer/results/gate/outage_survey.h"

#include "analyzer/base/error.h"
#include "analyzer/results/gate/outage_search.h"

enum {
	OUTAGES_IN_AN_ERROR = 5
};

bool outage_survey_load(struct outage_survey *survey, struct store *store, const struct selection *selection,
			GError **error)
{
	struct report_request request = { selection, OUTAGE_GROUPING, .skips_cpu = true };
	*survey = (struct outage_survey){ report_build(store, &request, error) };
	if (survey->by_iteration)
		survey->outages = outages_of(survey->by_iteration);
	return survey->by_iteration && store_check(store, error);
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
	    !outage_survey_load(&survey, store, selection, NULL) || !survey.outages->len)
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
