#include "analyzer/rules/metrics/cadence.h"

#include "analyzer/rules/stats/quantile.h"

#include <math.h>

/* Two and three frames of a film at 24 FPS. */
#define PERFDOG_JANK_NS (2 * NS_PER_S / 24)
#define PERFDOG_BIG_JANK_NS (3 * NS_PER_S / 24)
#define TEN_MINUTES_NS (600 * NS_PER_S)

void cadence_add_frame(struct cadence *cadence, int64_t start_ns, const struct frame_measures *measures)
{
	if (!is_plausible(start_ns) || !is_plausible(measures->end_ns) || measures->end_ns < start_ns)
		return;
	if (cadence->frames && start_ns - cadence->end_ns > cadence->burst_gap_ns)
		cadence_end_burst(cadence);
	bool is_present_sound = is_plausible(measures->present_ns) && measures->present_ns > start_ns;
	if (cadence->frames++ == 0) {
		cadence->start_ns = start_ns;
		cadence->end_ns = measures->end_ns;
		cadence->period_ns = known_or(measures->period_ns, 0);
		cadence->are_presents_sound = is_present_sound;
	} else {
		packed_times_add(&cadence->by_end, MAX(measures->end_ns - cadence->end_ns, 0));
		cadence->end_ns = MAX(cadence->end_ns, measures->end_ns);
		cadence->are_presents_sound &= is_present_sound && measures->present_ns > cadence->present_ns;
		if (cadence->are_presents_sound)
			packed_times_add(&cadence->by_present, measures->present_ns - cadence->present_ns);
	}
	cadence->present_ns = measures->present_ns;
}

void cadence_add_interval(struct cadence *cadence, int64_t interval_ns)
{
	if (cadence->frames++ == 0) {
		cadence->start_ns = cadence->end_ns = cadence->period_ns = 0;
		cadence->are_presents_sound = true;
	}
	cadence->end_ns = saturating_add(cadence->end_ns, interval_ns);
	packed_times_add(&cadence->by_present, interval_ns);
}

static void judge_like_perfdog(struct cadence *cadence, const int64_t *intervals_ns, size_t count)
{
	for (size_t i = 3; i < count; i++) {
		double mean_before_ns =
			((double)intervals_ns[i - 1] + (double)intervals_ns[i - 2] + (double)intervals_ns[i - 3]) / 3;
		if ((double)intervals_ns[i] <= 2 * mean_before_ns || intervals_ns[i] <= PERFDOG_JANK_NS)
			continue;
		cadence->janks++;
		cadence->big_janks += intervals_ns[i] > PERFDOG_BIG_JANK_NS;
		cadence->jank_ns += (double)intervals_ns[i];
	}
}

void cadence_end_burst(struct cadence *cadence)
{
	if (!cadence->frames)
		return;
	const struct packed_times *chosen = cadence->are_presents_sound ? &cadence->by_present : &cadence->by_end;
	g_autofree int64_t *intervals_ns = packed_times_values(chosen);
	for (size_t i = 0; i < chosen->count; i++)
		packed_times_add(&cadence->intervals, intervals_ns[i]);
	judge_like_perfdog(cadence, intervals_ns, chosen->count);
	if (chosen->count)
		cadence->clock |= cadence->are_presents_sound ? INTERVALS_PRESENTED : INTERVALS_COMPLETED;
	cadence->active_ns += (double)MAX(cadence->end_ns - cadence->start_ns, cadence->period_ns);
	cadence->bursts++;
	cadence->frames = 0;
	packed_times_clear(&cadence->by_end);
	packed_times_clear(&cadence->by_present);
}

static double fps_of(double interval_ns)
{
	return interval_ns > 0 ? (double)NS_PER_S / interval_ns : NAN;
}

static double mean_from(const int64_t *intervals_ns, size_t count, int64_t shortest_ns)
{
	double sum_ns = 0;
	double taken = 0;
	for (size_t i = 0; i < count; i++) {
		sum_ns += intervals_ns[i] >= shortest_ns ? (double)intervals_ns[i] : 0;
		taken += intervals_ns[i] >= shortest_ns;
	}
	return sum_ns / taken;
}

void cadence_finish(struct cadence *cadence, struct metrics *metrics)
{
	cadence_end_burst(cadence);
	double *values = metrics->values;
	size_t count = cadence->intervals.count;
	metrics->bursts = cadence->bursts;
	metrics->interval_clock = cadence->clock;
	if (cadence->active_ns > 0)
		values[METRIC_ACTIVE_S] = cadence->active_ns / (double)NS_PER_S;
	if (!count || cadence->active_ns <= 0)
		return;

	static const double percents[] = { 99, 99.9 };
	int64_t slowest_ns[G_N_ELEMENTS(percents)];
	g_autofree int64_t *intervals_ns = packed_times_values(&cadence->intervals);
	exact_percentiles(intervals_ns, count, percents, G_N_ELEMENTS(percents), slowest_ns);
	values[METRIC_ACTIVE_FPS] = fps_of(mean_from(intervals_ns, count, 0));
	values[METRIC_LOW_1PCT_FPS] = fps_of((double)slowest_ns[0]);
	values[METRIC_LOW_1PCT_MEAN_FPS] = fps_of(mean_from(intervals_ns, count, slowest_ns[0]));
	values[METRIC_LOW_01PCT_FPS] = fps_of((double)slowest_ns[1]);
	metrics->is_thin[METRIC_LOW_1PCT_FPS] = metrics->is_thin[METRIC_LOW_1PCT_MEAN_FPS] =
		is_thin_percentile(percents[0], (int64_t)count);
	metrics->is_thin[METRIC_LOW_01PCT_FPS] = is_thin_percentile(percents[1], (int64_t)count);

	values[METRIC_PERFDOG_JANK] = (double)cadence->janks;
	values[METRIC_PERFDOG_BIG_JANK] = (double)cadence->big_janks;
	values[METRIC_PERFDOG_JANK_PER_10_MIN] = (double)cadence->janks * (double)TEN_MINUTES_NS / cadence->active_ns;
	values[METRIC_PERFDOG_BIG_JANK_PER_10_MIN] =
		(double)cadence->big_janks * (double)TEN_MINUTES_NS / cadence->active_ns;
	values[METRIC_PERFDOG_STUTTER_PCT] = 100 * cadence->jank_ns / cadence->active_ns;
}

void cadence_clear(struct cadence *cadence)
{
	packed_times_clear(&cadence->intervals);
	packed_times_clear(&cadence->by_end);
	packed_times_clear(&cadence->by_present);
}
