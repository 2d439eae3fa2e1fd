#include "analyzer/results/gate/outages.h"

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

void append_outage(const struct remarks *remarks, const struct outage *outage)
{
	struct caution sentence = { outage->remark.key, g_strdup(outage->remark.text) };
	g_array_append_val(outage->is_obstacle ? remarks->obstacles : remarks->cautions, sentence);
}
