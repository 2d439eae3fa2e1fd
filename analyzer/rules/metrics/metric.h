/* Every figure that a report can show and a budget can limit, described once. docs/metrics.md defines them. */
#pragma once

#include "analyzer/model/frame.h"

enum metric {
	/* From the headline: the device's counters, or the replay if there are none. */
	METRIC_FRAMES,
	METRIC_JANKY_FRAMES,
	METRIC_JANKY_PCT,
	METRIC_FROZEN_FRAMES,
	METRIC_P50_MS, /* each run of four is in the order of enum percentile */
	METRIC_GPU_P50_MS = METRIC_P50_MS + PERCENTILE_COUNT,
	METRIC_MISSED_VSYNC = METRIC_GPU_P50_MS + PERCENTILE_COUNT, /* these six are in the order of enum counter */
	METRIC_HIGH_INPUT_LATENCY,
	METRIC_SLOW_UI_THREAD,
	METRIC_SLOW_BITMAP_UPLOAD,
	METRIC_SLOW_ISSUE_DRAW,
	METRIC_MISSED_DEADLINE,

	/* From the cached timings of the rows. */
	METRIC_ROWS,
	METRIC_COVERAGE_PCT,
	METRIC_ROWS_P50_MS,
	METRIC_ROWS_MAX_MS = METRIC_ROWS_P50_MS + PERCENTILE_COUNT,

	/* These need every row to be read. */
	FIRST_SCANNED_METRIC,
	METRIC_OVERRUN_P50_MS = FIRST_SCANNED_METRIC,
	METRIC_ACTIVE_S = METRIC_OVERRUN_P50_MS + PERCENTILE_COUNT,
	METRIC_ACTIVE_FPS,
	METRIC_LOW_1PCT_FPS,
	METRIC_LOW_1PCT_MEAN_FPS,
	METRIC_LOW_01PCT_FPS,
	METRIC_HITCH_MS_PER_S,
	METRIC_VITALS_SLOW_PCT,
	METRIC_VITALS_FROZEN_PCT,
	METRIC_JANKSTATS_FRAMES,
	METRIC_JANKSTATS_PCT,
	METRIC_PERFDOG_JANK,
	METRIC_PERFDOG_JANK_PER_10_MIN,
	METRIC_PERFDOG_BIG_JANK,
	METRIC_PERFDOG_BIG_JANK_PER_10_MIN,
	METRIC_PERFDOG_STUTTER_PCT,
	METRIC_UNDER_20_FPS_PCT,
	METRIC_UNDER_30_FPS_PCT,
	METRIC_PLAY_SLOW_20_FPS_PCT,
	METRIC_PLAY_SLOW_30_FPS_PCT,
	METRIC_PERFETTO_SLOW_FRAMES,
	METRIC_PERFETTO_BIG_JANK_FRAMES,
	METRIC_PERFETTO_HUGE_JANK_FRAMES,
	METRIC_COUNT
};

enum metric_unit {
	UNIT_COUNT,
	UNIT_MS,
	UNIT_S,
	UNIT_PCT,
	UNIT_FPS,
	UNIT_MS_PER_S,
	UNIT_PER_10_MIN,
};

const char *unit_symbol(enum metric_unit unit); /* empty for a count */

struct metric_info {
	const char *key; /* in JSON, CSV and budgets */
	const char *title;
	enum metric_unit unit;
	bool is_higher_better;
};

extern const struct metric_info metric_infos[METRIC_COUNT];

struct stage_times {
	int64_t percentiles_ns[PERCENTILE_COUNT]; /* all UNKNOWN if the rows lack the stage */
	int64_t mean_ns;
	int64_t max_ns;
};

enum interval_clock {
	INTERVALS_NONE = 0,
	INTERVALS_PRESENTED = 1,
	INTERVALS_COMPLETED = 2,
	INTERVALS_MIXED = INTERVALS_PRESENTED | INTERVALS_COMPLETED,
};

struct metrics {
	double values[METRIC_COUNT]; /* NAN where the source cannot give one */
	bool is_thin[METRIC_COUNT];  /* a percentile with fewer than five values beyond it */
	struct stage_times stages[MAX_STAGES];
	enum interval_clock interval_clock;
	int64_t bursts;
};

void metrics_init(struct metrics *metrics);

bool is_thin_percentile(double percent, int64_t values);
