#include "analyzer/rules/metrics/quantity.h"

#define USUAL_MARGIN 0.05
#define TAIL_MARGIN 0.10
#define LEAST_STAGE_MARGIN_MS 0.1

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

static struct test_scale test_scale_of(enum metric metric)
{
	if (is_percentile_of(metric, METRIC_OVERRUN_P50_MS) || metric == METRIC_COVERAGE_PCT)
		return (struct test_scale){ TRANSFORM_LINEAR, { .absolute = 1 } };
	switch (metric_infos[metric].unit) {
	case UNIT_PCT:
		return (struct test_scale){ TRANSFORM_SHARE, { .relative = 0.2, .absolute = 0.5 } };
	case UNIT_MS_PER_S:
		return (struct test_scale){ TRANSFORM_LINEAR, { .absolute = 2 } };
	case UNIT_COUNT:
	case UNIT_PER_10_MIN:
		return (struct test_scale){ TRANSFORM_LINEAR, { .relative = 0.2, .absolute = 1 } };
	default:
		return (struct test_scale){ TRANSFORM_LOG,
					    { .relative = is_tail(metric) ? TAIL_MARGIN : USUAL_MARGIN } };
	}
}

struct quantity quantity_of_metric(enum metric metric)
{
	const struct metric_info *info = &metric_infos[metric];
	struct quantity quantity = {
		QUANTITY_METRIC, metric, info->key, info->title, unit_symbol(info->unit), test_scale_of(metric),
	};
	quantity.test_scale.is_higher_better = info->is_higher_better;
	quantity.test_scale.counts_rare_events = metric == METRIC_FROZEN_FRAMES;
	return quantity;
}

struct quantity quantity_of_events(enum event_figure figure)
{
	static const struct {
		const char *key;
		const char *title;
		const char *unit;
		struct test_scale test_scale;
	} figures[EVENT_FIGURE_COUNT] = {
		[EVENT_FIGURE_ANRS] = { "anrs",
					"ANRs",
					"",
					{ TRANSFORM_LINEAR,
					  { .relative = 0.2, .absolute = 1 },
					  .counts_rare_events = true } },
		[EVENT_FIGURE_STALLS] = { "stalls",
					  "stalls",
					  "",
					  { TRANSFORM_LINEAR,
					    { .relative = 0.2, .absolute = 1 },
					    .counts_rare_events = true } },
		[EVENT_FIGURE_LONGEST_STALL] = { "longest_stall_ms",
						 "longest stall",
						 "ms",
						 { TRANSFORM_LINEAR, { .relative = 0.2, .absolute = 250 } } },
		[EVENT_FIGURE_LAUNCH] = { "launch_ms",
					  "launch time",
					  "ms",
					  { TRANSFORM_LOG, { .relative = USUAL_MARGIN } } },
		[EVENT_FIGURE_PSS] = { "pss_kb",
				       "memory (PSS)",
				       "kB",
				       { TRANSFORM_LOG, { .relative = USUAL_MARGIN } } },
		[EVENT_FIGURE_VR_FPS] = { "vr_fps",
					  "VR frame rate",
					  "FPS",
					  { TRANSFORM_LOG, { .relative = USUAL_MARGIN }, .is_higher_better = true } },
		[EVENT_FIGURE_VR_STALE] = { "vr_stale_frames",
					    "stale VR frames",
					    "",
					    { TRANSFORM_LINEAR, { .relative = 0.2, .absolute = 5 } } },
	};
	return (struct quantity){ QUANTITY_EVENTS,
				  METRIC_COUNT,
				  figures[figure].key,
				  figures[figure].title,
				  figures[figure].unit,
				  figures[figure].test_scale,
				  NULL,
				  (int)figure };
}

struct quantity quantity_of_measurement(const char *name, const char *unit)
{
	struct test_scale test_scale = { TRANSFORM_LOG, { .relative = USUAL_MARGIN } };
	if (g_strcmp0(unit, "%") == 0) /* its frame count is unknown, so it is not tested as a share */
		test_scale = (struct test_scale){ TRANSFORM_LINEAR, { .relative = 0.2, .absolute = 0.5 } };
	return (struct quantity){ QUANTITY_MEASUREMENT, METRIC_COUNT, name, name, unit ?: "", test_scale };
}

static void add_stage(GArray *known, const char *stage)
{
	static const char *const figures[STAGE_FIGURE_COUNT] = { "p50", "p90", "p95", "p99", "mean", "max" };
	for (guint i = 0; i < known->len; i++)
		if (g_strcmp0(g_array_index(known, struct quantity, i).stage, stage) == 0)
			return;
	g_autofree char *word = g_strcanon(g_ascii_strdown(stage, -1), G_CSET_a_2_z, '_');
	for (int figure = 0; figure < STAGE_FIGURE_COUNT; figure++) {
		g_autofree char *key = g_strdup_printf("stage_%s_%s_ms", word, figures[figure]);
		g_autofree char *title = g_strdup_printf("%s %s", stage, figures[figure]);
		struct quantity quantity = { QUANTITY_STAGE,
					     METRIC_COUNT,
					     g_intern_string(key),
					     g_intern_string(title),
					     "ms",
					     { TRANSFORM_LOG, { TAIL_MARGIN, LEAST_STAGE_MARGIN_MS } },
					     stage,
					     figure };
		g_array_append_val(known, quantity);
	}
}

static void add_loads(GArray *known)
{
	static const char *const names[CPU_FIGURE_COUNT][2] = {
		[CPU_FIGURE_BUSY] = { "cpu_busy_pct", "machine CPU" },
		[CPU_FIGURE_APP] = { "cpu_app_core_pct", "app CPU (of a core)" },
		[CPU_FIGURE_MAIN_THREAD] = { "cpu_main_core_pct", "main thread (of a core)" },
		[CPU_FIGURE_RENDER_THREAD] = { "cpu_render_core_pct", "RenderThread (of a core)" },
	};
	for (int figure = 0; figure < CPU_FIGURE_COUNT; figure++) {
		struct quantity quantity = { QUANTITY_CPU,
					     METRIC_COUNT,
					     names[figure][0],
					     names[figure][1],
					     "%",
					     { TRANSFORM_LINEAR, { .relative = 0.1, .absolute = 2 } },
					     NULL,
					     figure };
		g_array_append_val(known, quantity);
	}
}

GArray *standard_quantities(void)
{
	GArray *known = g_array_new(false, false, sizeof(struct quantity));
	for (enum metric metric = 0; metric < METRIC_COUNT; metric++)
		g_array_append_vals(known, (struct quantity[]){ quantity_of_metric(metric) }, 1);
	for (size_t i = 0; i < frame_kind_count; i++)
		for (int stage = 0; stage < frame_kinds[i]->stage_count; stage++)
			add_stage(known, frame_kinds[i]->stage_names[stage]);
	add_loads(known);
	for (enum event_figure figure = 0; figure < EVENT_FIGURE_COUNT; figure++)
		g_array_append_vals(known, (struct quantity[]){ quantity_of_events(figure) }, 1);
	for (const char *const *key = startup_keys; *key; key++)
		g_array_append_vals(known, (struct quantity[]){ quantity_of_measurement(*key, "ms") }, 1);
	return known;
}

enum percentile quantity_percentile(const struct quantity *quantity)
{
	return is_percentile_of(quantity->metric, METRIC_P50_MS) ? quantity->metric - METRIC_P50_MS : PERCENTILE_COUNT;
}

bool quantity_is_gpu_percentile(const struct quantity *quantity)
{
	return is_percentile_of(quantity->metric, METRIC_GPU_P50_MS);
}

bool quantity_needs_rows(const struct quantity *quantity)
{
	return quantity->kind == QUANTITY_STAGE ||
	       (quantity->kind == QUANTITY_METRIC && quantity->metric >= METRIC_ROWS_P50_MS);
}

bool margin_rule_is_for(const struct margin_rule *rule, const struct labels *labels)
{
	for (int label = 0; rule->where && label < LABEL_COUNT; label++)
		if (!selector_allows(rule->where, label, labels->values[label]))
			return false;
	return true;
}

void quantity_set_margin(struct quantity *quantity, const GArray *rules, const struct labels *labels)
{
	bool is_named = false;
	for (guint i = 0; rules && i < rules->len; i++) {
		const struct margin_rule *rule = &g_array_index(rules, struct margin_rule, i);
		if (rule->key ? strcmp(rule->key, quantity->key) != 0
			      : is_named || quantity->test_scale.transform != TRANSFORM_LOG)
			continue;
		if (!margin_rule_is_for(rule, labels))
			continue;
		quantity->test_scale.margin = rule->margin;
		quantity->test_scale.counts_rare_events = false; /* the user has said how many matter */
		is_named = rule->key;
	}
}
