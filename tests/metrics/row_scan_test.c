/* Every expected value here was worked out from the definitions in docs/metrics.md; the comments show how. */
#include "tests/support/harness.h"

#include "analyzer/model/kinds/framestats.h"
#include "analyzer/rules/metrics/cadence.h"
#include "analyzer/rules/metrics/row_scan.h"
#include "analyzer/rules/stats/quantile.h"

#include <math.h>

#define assert_metric(metrics, metric, expected) assert_true(fabs((metrics).values[metric] - (expected)) < 1e-3)
#define HZ_60_MS (1000.0 / 60)
#define HZ_120_MS (1000.0 / 120)

static int64_t at_ms(double ms)
{
	return 1000 * NS_PER_S + llround(ms * 1e6);
}

/* An Android 12 frame whose UI thread takes half of its time, all of that in layout. */
static struct frame frame_at(double start_ms, double duration_ms, double period_ms)
{
	struct frame frame;
	frame_init(&frame);
	int64_t *at = frame.cells;
	at[CELL_FLAGS] = at[CELL_DISPLAY_PRESENT_TIME] = 0;
	at[CELL_INTENDED_VSYNC] = at[CELL_HANDLE_INPUT_START] = at[CELL_ANIMATION_START] =
		at[CELL_PERFORM_TRAVERSALS_START] = at_ms(start_ms);
	at[CELL_DRAW_START] = at[CELL_SYNC_QUEUED] = at[CELL_SYNC_START] = at[CELL_ISSUE_DRAW_COMMANDS_START] =
		at_ms(start_ms + duration_ms / 2);
	at[CELL_SWAP_BUFFERS] = at[CELL_FRAME_COMPLETED] = at_ms(start_ms + duration_ms);
	at[CELL_FRAME_INTERVAL] = llround(period_ms * 1e6);
	at[CELL_FRAME_DEADLINE] = at_ms(start_ms + period_ms);
	frame.duration_ns = llround(duration_ms * 1e6);
	frame.verdict = duration_ms > period_ms ? FRAME_JANKY : FRAME_SMOOTH;
	return frame;
}

static void add(struct row_scan *scan, struct frame frame)
{
	row_scan_add(scan, &(struct replay_plan){ .interval_ns = 20 * NS_PER_MS }, &frame);
}

/* Returns the start of the frame that would come next. */
static double add_steady(struct row_scan *scan, double start_ms, int count, double period_ms)
{
	for (int i = 0; i < count; i++)
		add(scan, frame_at(start_ms + i * period_ms, 4, period_ms));
	return start_ms + count * period_ms;
}

static struct row_scan *new_scan(void)
{
	return row_scan_new(&framestats_kind, DEFAULT_BURST_GAP_NS);
}

static struct metrics finish(struct row_scan *scan)
{
	struct metrics metrics;
	metrics_init(&metrics);
	row_scan_finish(scan, &metrics);
	row_scan_free(scan);
	return metrics;
}

TEST(exact_percentiles_interpolate_between_ranks)
{
	int64_t values[] = { 400, 100, 1000, 200, 300 };
	assert_int_equal(exact_percentile(values, 5, 50), 300);
	assert_int_equal(exact_percentile(values, 5, 90), 760); /* position 3.6: 400 + 0.6 * 600 */
	assert_int_equal(exact_percentile(values, 5, 100), 1000);
	assert_int_equal(exact_percentile(values, 0, 50), UNKNOWN);
}

TEST(selection_finds_the_rank_that_sorting_would)
{
	g_autoptr(GRand) random = g_rand_new_with_seed(7);
	for (int round = 0; round < 200; round++) {
		int64_t values[101];
		for (size_t i = 0; i < G_N_ELEMENTS(values); i++)
			values[i] = g_rand_int_range(random, 0, 2 + round);
		int percent = g_rand_int_range(random, 0, 101);
		int64_t found = exact_percentile(values, G_N_ELEMENTS(values), percent);
		int below = 0;
		int up_to = 0;
		for (size_t i = 0; i < G_N_ELEMENTS(values); i++) {
			below += values[i] < found;
			up_to += values[i] <= found;
		}
		assert_in_range(percent, below, up_to - 1);
	}
}

TEST(a_percentile_is_thin_below_five_values_beyond_it)
{
	assert_true(is_thin_percentile(90, 49));
	assert_false(is_thin_percentile(90, 50));
	assert_true(is_thin_percentile(99, 499));
	assert_false(is_thin_percentile(99, 500));
	assert_false(is_thin_percentile(99.9, 5000));
}

TEST(a_still_screen_does_not_lower_the_frame_rate)
{
	struct row_scan *scan = new_scan();
	add_steady(scan, 0, 61, HZ_60_MS);
	add_steady(scan, 30000, 61, HZ_60_MS);
	struct metrics metrics = finish(scan);
	assert_metric(metrics, METRIC_ACTIVE_FPS, 60);
	assert_metric(metrics, METRIC_ACTIVE_S, 2.008); /* twice 60 periods and one 4 ms frame */
	assert_metric(metrics, METRIC_PERFDOG_JANK, 0);
	assert_metric(metrics, METRIC_HITCH_MS_PER_S, 0);
	assert_int_equal(metrics.bursts, 2);
	assert_int_equal(metrics.interval_clock, INTERVALS_COMPLETED);
}

TEST(lone_frames_have_no_frame_rate)
{
	struct row_scan *scan = new_scan();
	add_steady(scan, 0, 1, 20);
	add_steady(scan, 1000, 1, 20);
	struct metrics metrics = finish(scan);
	assert_true(isnan(metrics.values[METRIC_ACTIVE_FPS]));
	assert_metric(metrics, METRIC_ACTIVE_S, 0.040); /* a burst lasts at least one period */
}

TEST(the_frame_rate_is_not_capped_at_60)
{
	struct row_scan *scan = new_scan();
	add_steady(scan, 0, 241, HZ_120_MS);
	struct metrics metrics = finish(scan);
	assert_metric(metrics, METRIC_ACTIVE_FPS, 120);
	assert_metric(metrics, METRIC_LOW_1PCT_FPS, 120);
	assert_true(metrics.is_thin[METRIC_LOW_1PCT_FPS]);
}

TEST(each_frame_is_judged_by_its_own_refresh_rate)
{
	struct row_scan *scan = new_scan();
	add(scan, frame_at(0, 12, HZ_60_MS)); /* on time at 60 Hz */
	double next_ms = add_steady(scan, HZ_60_MS, 59, HZ_60_MS);
	next_ms = add_steady(scan, next_ms, 120, HZ_120_MS);
	add(scan, frame_at(next_ms, 12, HZ_120_MS)); /* one period late at 120 Hz */
	struct metrics metrics = finish(scan);
	assert_metric(metrics, METRIC_ACTIVE_FPS, 90); /* 180 intervals from 12 ms to 2,012 ms */
	assert_metric(metrics, METRIC_HITCH_MS_PER_S, HZ_120_MS / 2.012);
}

/* At 50 Hz: 50 frames, one of 104 ms, 50 frames, one of 804 ms, and 50 frames. The others take 4 ms. */
static struct metrics two_stalls(void)
{
	struct row_scan *scan = new_scan();
	add_steady(scan, 0, 50, 20);
	add(scan, frame_at(1000, 104, 20));
	add_steady(scan, 1120, 50, 20);
	add(scan, frame_at(2120, 804, 20));
	add_steady(scan, 2940, 50, 20);
	return finish(scan);
}

TEST(a_slow_frame_is_not_idle_time)
{
	struct metrics metrics = two_stalls();
	/* The ends run from 4 to 3,924 ms, in 149 steps of 20 ms, one of 120 and one of 820. */
	assert_int_equal(metrics.bursts, 1);
	assert_metric(metrics, METRIC_ACTIVE_S, 3.924);
	assert_metric(metrics, METRIC_ACTIVE_FPS, 151 / 3.920);
	assert_metric(metrics, METRIC_LOW_1PCT_FPS, 1000.0 / 70);       /* position 148.5, between 20 and 120 */
	assert_metric(metrics, METRIC_LOW_1PCT_MEAN_FPS, 1000.0 / 470); /* the mean of 120 and 820 */
	assert_metric(metrics, METRIC_LOW_01PCT_FPS, 1000.0 / 715);     /* position 149.85 */
}

TEST(each_tool_has_its_own_idea_of_jank)
{
	struct metrics metrics = two_stalls();
	assert_metric(metrics, METRIC_PERFDOG_JANK, 2);
	assert_metric(metrics, METRIC_PERFDOG_BIG_JANK, 1); /* 120 ms is under 125 */
	assert_metric(metrics, METRIC_PERFDOG_JANK_PER_10_MIN, 2 * 600 / 3.924);
	assert_metric(metrics, METRIC_PERFDOG_BIG_JANK_PER_10_MIN, 600 / 3.924);
	assert_metric(metrics, METRIC_PERFDOG_STUTTER_PCT, 100 * 0.940 / 3.924);
	assert_metric(metrics, METRIC_VITALS_SLOW_PCT, 100 * 2.0 / 152);
	assert_metric(metrics, METRIC_VITALS_FROZEN_PCT, 100 * 1.0 / 152);
	assert_metric(metrics, METRIC_JANKSTATS_FRAMES, 2); /* UI times of 52 and 402 ms, against twice 20 */
	assert_metric(metrics, METRIC_JANKSTATS_PCT, 100 * 2.0 / 152);
	assert_metric(metrics, METRIC_HITCH_MS_PER_S, (100 + 800) / 3.924); /* 84 and 784 ms late, rounded up */
	assert_true(isnan(metrics.values[METRIC_PLAY_SLOW_20_FPS_PCT]));
	assert_true(isnan(metrics.values[METRIC_PERFETTO_SLOW_FRAMES]));
}

TEST(overrun_and_stages_have_exact_percentiles)
{
	enum {
		LAYOUT_STAGE = 3
	};
	struct metrics metrics = two_stalls();
	assert_metric(metrics, METRIC_OVERRUN_P50_MS, -16);
	assert_metric(metrics, METRIC_OVERRUN_P50_MS + PERCENTILE_99, 33); /* position 149.49, from -16 to 84 */
	assert_int_equal(metrics.stages[LAYOUT_STAGE].percentiles_ns[PERCENTILE_50], 2 * NS_PER_MS);
	assert_int_equal(metrics.stages[LAYOUT_STAGE].max_ns, 402 * NS_PER_MS);
	assert_int_equal(metrics.stages[LAYOUT_STAGE].mean_ns, 4960526); /* 754 ms over 152 frames */
}

TEST(perfdog_does_not_judge_the_first_three_intervals_or_a_steady_crawl)
{
	struct row_scan *scan = new_scan();
	add_steady(scan, 0, 2, 20);
	for (int i = 0; i < 10; i++)
		add(scan, frame_at(40 + i * 200, 190, 20));
	/* Intervals of 20, 206 and then 200 ms. The fourth is under twice the mean of 142 before it. */
	struct metrics metrics = finish(scan);
	assert_metric(metrics, METRIC_PERFDOG_JANK, 0);
}

TEST(present_times_are_used_only_if_they_rise_throughout)
{
	for (int stale = 0; stale <= 1; stale++) {
		struct row_scan *scan = new_scan();
		for (int i = 0; i < 5; i++) {
			struct frame frame = frame_at(20 * i, i == 4 ? 14 : 4, 20);
			frame.cells[CELL_DISPLAY_PRESENT_TIME] = at_ms(stale && i == 4 ? 40 : 20 * i + 40);
			add(scan, frame);
		}
		struct metrics metrics = finish(scan);
		assert_int_equal(metrics.interval_clock, stale ? INTERVALS_COMPLETED : INTERVALS_PRESENTED);
		assert_metric(metrics, METRIC_ACTIVE_FPS, stale ? 4 / 0.090 : 50);
	}
}

TEST(before_android_12_lateness_is_the_time_beyond_one_period)
{
	struct row_scan *scan = new_scan();
	struct frame frame = frame_at(0, 50, 20);
	frame.cells[CELL_FRAME_DEADLINE] = frame.cells[CELL_FRAME_INTERVAL] = UNKNOWN;
	add(scan, frame);
	struct metrics metrics = finish(scan);
	assert_metric(metrics, METRIC_HITCH_MS_PER_S, 40 / 0.050);
	assert_true(isnan(metrics.values[METRIC_OVERRUN_P50_MS]));
}

TEST(a_gap_between_polls_ends_a_burst)
{
	struct row_scan *scan = new_scan();
	double next_ms = add_steady(scan, 0, 10, 20);
	row_scan_mark_gap(scan);
	add_steady(scan, next_ms + 20, 10, 20);
	struct metrics metrics = finish(scan);
	assert_metric(metrics, METRIC_ACTIVE_FPS, 50);
}

RUN_TESTS(cmocka_unit_test(exact_percentiles_interpolate_between_ranks),
	  cmocka_unit_test(selection_finds_the_rank_that_sorting_would),
	  cmocka_unit_test(a_percentile_is_thin_below_five_values_beyond_it),
	  cmocka_unit_test(a_still_screen_does_not_lower_the_frame_rate),
	  cmocka_unit_test(lone_frames_have_no_frame_rate), cmocka_unit_test(the_frame_rate_is_not_capped_at_60),
	  cmocka_unit_test(each_frame_is_judged_by_its_own_refresh_rate),
	  cmocka_unit_test(a_slow_frame_is_not_idle_time), cmocka_unit_test(each_tool_has_its_own_idea_of_jank),
	  cmocka_unit_test(overrun_and_stages_have_exact_percentiles),
	  cmocka_unit_test(perfdog_does_not_judge_the_first_three_intervals_or_a_steady_crawl),
	  cmocka_unit_test(present_times_are_used_only_if_they_rise_throughout),
	  cmocka_unit_test(before_android_12_lateness_is_the_time_beyond_one_period),
	  cmocka_unit_test(a_gap_between_polls_ends_a_burst))
