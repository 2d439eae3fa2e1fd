#include "reports/html/history/content.h"

#include "reports/html/name_list.h"
#include "reports/json/values.h"

#include <math.h>

enum {
	LINE_STYLES = 5, /* page.css has a colour for each */
	MARGINS_IN_A_CHART = 4,
};

void address_add(GString *address, const char *name, const char *value)
{
	if (!value)
		return;
	g_string_append_printf(address, "%s%s=", address->len ? "&" : "", name);
	g_string_append_uri_escaped(address, value, NULL, false);
}

char *runs_address(const struct app_key *key)
{
	GString *address = g_string_new(NULL);
	address_add(address, "app", key->labels.values[LABEL_PACKAGE]);
	address_add(address, "layer", key->window_name);
	address_add(address, "scenario", key->labels.values[LABEL_SCENARIO]);
	address_add(address, "device", key->labels.values[LABEL_DEVICE]);
	address_add(address, "source", source_name(key->source));
	return g_string_free(address, false);
}

char *days_address(const struct app_key *key)
{
	GString *address = g_string_new(NULL);
	address_add(address, "app", key->labels.values[LABEL_PACKAGE]);
	address_add(address, "by", "day");
	return g_string_free(address, false);
}

json_t *linked_notes(const struct run *run, const struct commit_link *link)
{
	json_auto_t *notes = json_of_notes(run->notes);
	json_t *list = json_array();
	for (void *note = json_object_iter(notes); note; note = json_object_iter_next(notes, note)) {
		const char *key = json_object_iter_key(note);
		const char *value = json_string_value(json_object_iter_value(note)) ?: "";
		g_autofree char *url = commit_link_url(link, key, value);
		json_array_append_new(list, json_pack("{so so ss*}", "key", json_of_name(key), "value",
						      json_of_name(value), "url", url));
	}
	return list;
}

const char *kind_tone(enum watch_kind kind)
{
	static const char *const tones[WATCH_KIND_COUNT] = {
		[WATCH_NEW] = "bad",         [WATCH_OPEN] = "warn",  [WATCH_CREEP] = "warn",
		[WATCH_MISSING] = "unknown", [WATCH_FIXED] = "good",
	};
	return tones[kind];
}

unsigned version_style(const struct daily_app *app, guint index)
{
	return (app->versions->len - 1 - index) % LINE_STYLES;
}

struct phrase version_name(const struct daily_version *version)
{
	int64_t code = version->app->key.version_code;
	return is_known(code) ? phrase_printf("version %" PRId64, code) : phrase_printf("unknown version");
}

double least_span(const struct quantity *quantity, double value)
{
	const struct margin *margin = &quantity->test_scale.margin;
	return MARGINS_IN_A_CHART * fmax(margin->absolute, margin->relative * fabs(value));
}
