#include "analyzer/results/gate/outages.h"

#include "analyzer/base/error.h"
#include "analyzer/results/gate/outage_search.h"

enum {
	OUTAGES_IN_AN_ERROR = 5
};

char *key_name(const struct app_key *key)
{
	static const enum label order[] = { LABEL_PACKAGE, LABEL_SCENARIO, LABEL_DEVICE };
	GString *name = g_string_new(NULL);
	if (key->window_name)
		g_string_printf(name, "layer %s", key->window_name);
	for (size_t i = 0; i < G_N_ELEMENTS(order); i++)
		if (key->labels.values[order[i]])
			g_string_append_printf(name, "%s%s", name->len ? ", " : "", key->labels.values[order[i]]);
	return g_string_free(name, false);
}

bool outage_is_of(const struct outage *outage, const struct report *report, const struct app *app)
{
	for (unsigned label = 0; label < LABEL_COUNT; label++)
		if (report->request.grouping & 1U << label &&
		    g_strcmp0(outage->key.labels.values[label], app->key.labels.values[label]) != 0)
			return false;
	return outage->key.source == app->key.source && g_strcmp0(outage->key.window_name, app->key.window_name) == 0;
}

void remark_on_outage(const struct remarks *remarks, const struct outage *outage, const char *whose)
{
	remark_on_behalf(outage->is_obstacle ? remarks->obstacles : remarks->cautions, &outage->remark, whose);
}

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
