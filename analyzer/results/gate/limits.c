#include "analyzer/results/gate/limits.h"

#include "analyzer/base/error.h"
#include "analyzer/results/gate/keys.h"

static bool check_value(const struct limit *limit, const struct budget_line *line, GError **error)
{
	const struct quantity *quantity = &limit->quantity;
	if (*line->unit && strcmp(line->unit, quantity->unit) != 0)
		return gfx_fail(error, GFX_ERROR_USAGE, "%s has '%s' after its number; expected %s%s", line->key,
				line->unit, *quantity->unit ? "nothing, or " : "nothing", quantity->unit);
	bool may_be_negative = quantity->kind == QUANTITY_MEASUREMENT || g_str_has_prefix(quantity->key, "overrun_");
	if (line->value < 0 && !may_be_negative)
		return gfx_fail(error, GFX_ERROR_USAGE, "%s is %g, but it cannot be negative", line->key, line->value);
	if (line->value > 100 && quantity->test_scale.transform == TRANSFORM_SHARE)
		return gfx_fail(error, GFX_ERROR_USAGE, "%s is %g; expected a percentage up to 100", line->key,
				line->value);
	return true;
}

/* A bare key limits the metric's bad direction; min_ and max_ choose one. */
static bool read_limit(const struct budget_line *line, const GArray *known, struct limit *limit, GError **error)
{
	bool says_minimum = g_str_has_prefix(line->key, "min_");
	bool has_prefix = (says_minimum || g_str_has_prefix(line->key, "max_")) &&
			  !quantity_find(line->key, known, &limit->quantity, NULL);
	const char *key = line->key + (has_prefix ? strlen("min_") : 0);
	if (!quantity_find(strcmp(key, "frames") == 0 ? metric_infos[METRIC_FRAMES].key : key, known, &limit->quantity,
			   error))
		return false;
	limit->is_minimum = has_prefix ? says_minimum : limit->quantity.test_scale.is_higher_better;
	return check_value(limit, line, error);
}

GArray *limits_of(const struct budget *budget, const GPtrArray *apps, GError **error)
{
	g_autoptr(GArray) known = standard_quantities();
	add_measurements_to_known(known, apps);
	g_autoptr(GArray) limits = g_array_new(false, false, sizeof(struct limit));
	FOR_EACH_POINTER(const struct budget_section, section, budget->sections) {
		FOR_EACH(const struct budget_line, line, section->lines) {
			struct limit limit = { section, line->number, .value = line->value };
			if (!read_limit(line, known, &limit, error)) {
				g_prefix_error(error, "%s:%d: ", budget->path, line->number);
				return NULL;
			}
			g_array_append_val(limits, limit);
		}
	}
	return g_steal_pointer(&limits);
}

bool section_applies(const struct budget_section *section, const struct app *app, bool is_default_source)
{
	const struct selector *selector = &section->selector;
	for (int label = 0; label < LABEL_COUNT; label++)
		if (!selector_allows(selector, label, app->key.labels.values[label]))
			return false;
	bool names_source = selector->values[SELECT_SOURCE] || selector->values[SELECT_VERSION];
	return (names_source || is_default_source) && selector_allows_version(selector, app->key.version_code) &&
	       selector_allows(selector, SELECT_SOURCE, source_name(app->key.source));
}

bool limit_is_overridden(const struct limit *limit, const GPtrArray *applying)
{
	FOR_EACH_POINTER(const struct limit, other, applying)
		if (strcmp(other->quantity.key, limit->quantity.key) == 0 && other->is_minimum == limit->is_minimum &&
		    other->section->specificity > limit->section->specificity)
			return true;
	return false;
}
