#include "analyzer/rules/metrics/metric.h"

#include <math.h>

#define PERCENTILES(first, key, title) \
	[(first) + PERCENTILE_50] = { key "p50_ms", title "p50", UNIT_MS }, \
		   [(first) + PERCENTILE_90] = { key "p90_ms", title "p90", UNIT_MS }, \
		   [(first) + PERCENTILE_95] = { key "p95_ms", title "p95", UNIT_MS }, \
		   [(first) + PERCENTILE_99] = { key "p99_ms", title "p99", UNIT_MS }

const struct metric_info metric_infos[METRIC_COUNT] = {
	[METRIC_FRAMES] = { "total_frames", "frames", UNIT_COUNT, true },
	[METRIC_JANKY_FRAMES] = { "janky_frames", "janky frames", UNIT_COUNT },
	[METRIC_JANKY_PCT] = { "janky_pct", "janky share", UNIT_PCT },
	[METRIC_FROZEN_FRAMES] = { "frozen_frames", "frozen frames", UNIT_COUNT },
	PERCENTILES(METRIC_P50_MS, "", ""),
	PERCENTILES(METRIC_GPU_P50_MS, "gpu_", "GPU "),
	[METRIC_MISSED_VSYNC] = { "missed_vsync", "missed vsync", UNIT_COUNT },
	[METRIC_HIGH_INPUT_LATENCY] = { "high_input_latency", "high input latency", UNIT_COUNT },
	[METRIC_SLOW_UI_THREAD] = { "slow_ui_thread", "slow UI thread", UNIT_COUNT },
	[METRIC_SLOW_BITMAP_UPLOAD] = { "slow_bitmap_upload", "slow bitmap upload", UNIT_COUNT },
	[METRIC_SLOW_ISSUE_DRAW] = { "slow_issue_draw", "slow issue draw", UNIT_COUNT },
	[METRIC_MISSED_DEADLINE] = { "missed_deadline", "missed deadline", UNIT_COUNT },
	[METRIC_ROWS] = { "rows", "rows", UNIT_COUNT, true },
	[METRIC_COVERAGE_PCT] = { "coverage_pct", "coverage", UNIT_PCT, true },
	PERCENTILES(METRIC_ROWS_P50_MS, "rows_", "exact "),
	[METRIC_ROWS_MAX_MS] = { "rows_max_ms", "slowest row", UNIT_MS },
	PERCENTILES(METRIC_OVERRUN_P50_MS, "overrun_", "overrun "),
	[METRIC_ACTIVE_S] = { "active_s", "active time", UNIT_S, true },
	[METRIC_ACTIVE_FPS] = { "active_fps", "active FPS", UNIT_FPS, true },
	[METRIC_LOW_1PCT_FPS] = { "low_1pct_fps", "1% low", UNIT_FPS, true },
	[METRIC_LOW_1PCT_MEAN_FPS] = { "low_1pct_mean_fps", "1% low, average", UNIT_FPS, true },
	[METRIC_LOW_01PCT_FPS] = { "low_01pct_fps", "0.1% low", UNIT_FPS, true },
	[METRIC_HITCH_MS_PER_S] = { "hitch_ms_per_s", "hitch ratio", UNIT_MS_PER_S },
	[METRIC_VITALS_SLOW_PCT] = { "vitals_slow_pct", "slow frames (over 16 ms)", UNIT_PCT },
	[METRIC_VITALS_FROZEN_PCT] = { "vitals_frozen_pct", "frozen frames (over 700 ms)", UNIT_PCT },
	[METRIC_JANKSTATS_FRAMES] = { "jankstats_frames", "JankStats jank", UNIT_COUNT },
	[METRIC_JANKSTATS_PCT] = { "jankstats_pct", "JankStats jank share", UNIT_PCT },
	[METRIC_PERFDOG_JANK] = { "perfdog_jank", "PerfDog Jank", UNIT_COUNT },
	[METRIC_PERFDOG_JANK_PER_10_MIN] = { "perfdog_jank_per_10_min", "PerfDog Jank rate", UNIT_PER_10_MIN },
	[METRIC_PERFDOG_BIG_JANK] = { "perfdog_big_jank", "PerfDog BigJank", UNIT_COUNT },
	[METRIC_PERFDOG_BIG_JANK_PER_10_MIN] = { "perfdog_big_jank_per_10_min", "PerfDog BigJank rate",
						 UNIT_PER_10_MIN },
	[METRIC_PERFDOG_STUTTER_PCT] = { "perfdog_stutter_pct", "PerfDog Stutter", UNIT_PCT },
	[METRIC_UNDER_20_FPS_PCT] = { "under_20_fps_pct", "intervals under 20 FPS", UNIT_PCT },
	[METRIC_UNDER_30_FPS_PCT] = { "under_30_fps_pct", "intervals under 30 FPS", UNIT_PCT },
	[METRIC_PLAY_SLOW_20_FPS_PCT] = { "play_slow_20_fps_pct", "Play: under 20 FPS after a minute", UNIT_PCT },
	[METRIC_PLAY_SLOW_30_FPS_PCT] = { "play_slow_30_fps_pct", "Play: under 30 FPS after a minute", UNIT_PCT },
	[METRIC_PERFETTO_SLOW_FRAMES] = { "perfetto_slow_frames", "Perfetto slow (CPU over 20 ms)", UNIT_COUNT },
	[METRIC_PERFETTO_BIG_JANK_FRAMES] = { "perfetto_big_jank_frames", "Perfetto big jank (over 50 ms)",
					      UNIT_COUNT },
	[METRIC_PERFETTO_HUGE_JANK_FRAMES] = { "perfetto_huge_jank_frames", "Perfetto huge jank (over 200 ms)",
					       UNIT_COUNT },
};

const char *unit_symbol(enum metric_unit unit)
{
	static const char *const symbols[] = { "", "ms", "s", "%", "FPS", "ms/s", "per 10 min" };
	return symbols[unit];
}

void metrics_init(struct metrics *metrics)
{
	*metrics = (struct metrics){ .interval_clock = INTERVALS_NONE };
	for (int i = 0; i < METRIC_COUNT; i++)
		metrics->values[i] = NAN;
	for (int stage = 0; stage < MAX_STAGES; stage++)
		metrics->stages[stage] =
			(struct stage_times){ { UNKNOWN, UNKNOWN, UNKNOWN, UNKNOWN }, UNKNOWN, UNKNOWN };
}

bool is_thin_percentile(double percent, int64_t values)
{
	/* This counts in thousandths, because 50 * (1 - 0.9) is just under 5 in floating point. */
	return values * (1000 - llround(10 * percent)) < 5000;
}
