#include "analyzer/results/gate/keys.h"

#include "analyzer/base/error.h"
#include "analyzer/base/suggest.h"
#include "analyzer/results/frames/app.h"

static bool is_known_measurement(const GArray *known, const char *name)
{
	for (guint i = known->len; i-- > 0;) /* measurements are last */
		if (strcmp(g_array_index(known, struct quantity, i).key, name) == 0)
			return true;
	return false;
}

void add_measurements_to_known(GArray *known, const GPtrArray *apps)
{
	FOR_EACH_POINTER(const struct app, app, apps) {
		FOR_EACH(const struct measurement_series, series, app->measurements) {
			if (is_known_measurement(known, series->name))
				continue;
			struct quantity quantity =
				quantity_of_measurement(g_intern_string(series->name), g_intern_string(series->unit));
			g_array_append_val(known, quantity);
		}
	}
}

/* Returns the keys to suggest for Macrobenchmark's per-frame metrics, which have no single value; else NULL. */
static const char *keys_of_samples(const char *key)
{
	if (g_str_has_prefix(key, "frameDurationCpuMs"))
		return "p50_ms, p90_ms, p95_ms or p99_ms";
	return g_str_has_prefix(key, "frameOverrunMs")
		       ? "overrun_p50_ms, overrun_p90_ms, overrun_p95_ms or overrun_p99_ms"
		       : NULL;
}

bool quantity_find(const char *key, const GArray *known, struct quantity *quantity, GError **error)
{
	struct suggestion suggestion = { key };
	for (guint i = 0; i < known->len; i++) {
		*quantity = g_array_index(known, struct quantity, i);
		if (strcmp(quantity->key, key) == 0)
			return true;
		suggestion_offer(&suggestion, quantity->key);
	}
	if (keys_of_samples(key))
		return gfx_fail(error, GFX_ERROR_USAGE, "'%s' has a value for each frame; name a percentile of it: %s",
				key, keys_of_samples(key));
	if (suggestion.nearest)
		return gfx_fail(error, GFX_ERROR_USAGE, "'%s' is not a metric; did you mean %s?", key,
				suggestion.nearest);
	return gfx_fail(
		error, GFX_ERROR_USAGE,
		"'%s' is neither a metric nor a measurement in this data; `gfxreport check --list-metrics` lists "
		"the metrics",
		key);
}

static bool check_margin_rule(const struct margin_rule *rule, const GArray *known, GError **error)
{
	struct quantity quantity = { .unit = "" };
	if (!quantity_find(rule->key, known, &quantity, error))
		return false;
	return rule->margin.relative == 0 || strcmp(quantity.unit, "%") != 0 ||
	       gfx_fail(error, GFX_ERROR_USAGE, "give the margin of %s in points, without %%, as in %s=1", rule->key,
			rule->key);
}

bool margin_rule_is_for_any(const struct margin_rule *rule, const GPtrArray *keys)
{
	FOR_EACH_POINTER(const struct app_key, key, keys)
		if (margin_rule_is_for(rule, &key->labels))
			return true;
	return !rule->where;
}

bool check_margin_rules(const GArray *rules, const GPtrArray *keys, const GArray *known, GError **error)
{
	/* A file repeats a few keys for each scenario. Those of a scenario that is left out may be unknown here. */
	g_autoptr(GHashTable) checked = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
	for (guint i = 0; rules && i < rules->len; i++) {
		const struct margin_rule *rule = &g_array_index(rules, struct margin_rule, i);
		if (!rule->key)
			continue;
		g_autofree char *form = g_strconcat(rule->key, rule->margin.relative > 0 ? "=%" : "=", NULL);
		if (g_hash_table_contains(checked, form) || !margin_rule_is_for_any(rule, keys))
			continue;
		if (!check_margin_rule(rule, known, error)) {
			if (rule->origin)
				g_prefix_error(error, "%s: ", rule->origin);
			return false;
		}
		g_hash_table_add(checked, g_steal_pointer(&form));
	}
	return true;
}
