#include "analyzer/compare/quantity.h"

#define USUAL_MARGIN 0.05
#define TAIL_MARGIN 0.10

const char *const startup_keys[] = { "timeToInitialDisplayMs", "timeToFullDisplayMs", NULL };

static bool is_percentile_of(enum metric metric, enum metric p50)
{
	return metric >= p50 && metric < p50 + PERCENTILE_COUNT;
}

static bool is_tail(enum metric metric)
{
	static const enum metric medians[] = { METRIC_P50_MS, METRIC_GPU_P50_MS, METRIC_ROWS_P50_MS };
	for (size_t i = 0; i < G_N_ELEMENTS(medians); i++)
		if (is_percentile_of(metric, medians[i]))
			return metric - medians[i] >= PERCENTILE_95;
	return metric == METRIC_ROWS_MAX_MS || (metric >= METRIC_LOW_1PCT_FPS && metric <= METRIC_LOW_01PCT_FPS);
}

static struct yardstick yardstick_of(enum metric metric)
{
	if (is_percentile_of(metric, METRIC_OVERRUN_P50_MS) || metric == METRIC_COVERAGE_PCT)
		return (struct yardstick){ TRANSFORM_LINEAR, { .absolute = 1 } };
	switch (metric_infos[metric].unit) {
	case UNIT_PCT:
		return (struct yardstick){ TRANSFORM_SHARE, { .relative = 0.2, .absolute = 0.5 } };
	case UNIT_MS_PER_S:
		return (struct yardstick){ TRANSFORM_LINEAR, { .absolute = 2 } };
	case UNIT_COUNT:
	case UNIT_PER_10_MIN:
		return (struct yardstick){ TRANSFORM_LINEAR, { .relative = 0.2, .absolute = 1 } };
	default:
		return (struct yardstick){ TRANSFORM_LOG,
					   { .relative = is_tail(metric) ? TAIL_MARGIN : USUAL_MARGIN } };
	}
}

struct quantity quantity_of_metric(enum metric metric)
{
	const struct metric_info *info = &metric_infos[metric];
	struct quantity quantity = {
		QUANTITY_METRIC, metric, info->key, info->title, unit_symbol(info->unit), yardstick_of(metric),
	};
	quantity.yardstick.is_higher_better = info->is_higher_better;
	return quantity;
}

struct quantity quantity_of_measurement(const char *name, const char *unit)
{
	struct yardstick yardstick = { TRANSFORM_LOG, { .relative = USUAL_MARGIN } };
	if (g_strcmp0(unit, "%") == 0) /* of how many frames is not known, so it is no share */
		yardstick = (struct yardstick){ TRANSFORM_LINEAR, { .relative = 0.2, .absolute = 0.5 } };
	return (struct quantity){ QUANTITY_MEASUREMENT, METRIC_COUNT, name, name, unit ?: "", yardstick };
}

GArray *standard_quantities(void)
{
	GArray *known = g_array_new(false, false, sizeof(struct quantity));
	for (enum metric metric = 0; metric < METRIC_COUNT; metric++)
		g_array_append_vals(known, (struct quantity[]){ quantity_of_metric(metric) }, 1);
	for (const char *const *key = startup_keys; *key; key++)
		g_array_append_vals(known, (struct quantity[]){ quantity_of_measurement(*key, "ms") }, 1);
	return known;
}

enum percentile quantity_percentile(const struct quantity *quantity)
{
	return is_percentile_of(quantity->metric, METRIC_P50_MS) ? quantity->metric - METRIC_P50_MS : PERCENTILE_COUNT;
}

bool quantity_needs_rows(const struct quantity *quantity)
{
	return quantity->kind == QUANTITY_METRIC && quantity->metric >= METRIC_ROWS_P50_MS;
}

void quantity_set_margin(struct quantity *quantity, const GArray *rules)
{
	bool is_named = false;
	for (guint i = 0; rules && i < rules->len; i++) {
		const struct margin_rule *rule = &g_array_index(rules, struct margin_rule, i);
		if (rule->key ? strcmp(rule->key, quantity->key) != 0
			      : is_named || quantity->yardstick.transform != TRANSFORM_LOG)
			continue;
		quantity->yardstick.margin = rule->margin;
		is_named = rule->key;
	}
}
