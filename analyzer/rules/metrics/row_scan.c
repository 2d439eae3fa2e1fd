#include "analyzer/rules/metrics/row_scan.h"

#include "analyzer/rules/metrics/cadence.h"
#include "analyzer/rules/stats/quantile.h"

#include <math.h>

#define VITALS_SLOW_NS (16 * NS_PER_MS)
#define VITALS_FROZEN_NS (700 * NS_PER_MS)
#define UNDER_20_FPS_NS (50 * NS_PER_MS)
#define UNDER_30_FPS_NS (34 * NS_PER_MS)
#define PLAY_GRACE_NS (60 * NS_PER_S)

/* Of the frames that a metric could judge, how many met its condition. */
struct share {
	int64_t counted;
	int64_t judged;
};

struct row_scan {
	const struct frame_kind *kind;
	struct cadence cadence;
	struct share shares[METRIC_COUNT];
	struct packed_times overruns;
	struct packed_times stages[MAX_STAGES];
	struct packed_times periods; /* of each present interval */
	double hitch_ns;
	bool knows_lateness;
	int64_t session_ns; /* of known intervals so far; a gap may be a pause between two tests */
	int64_t last_present_ns;
};

struct row_scan *row_scan_new(const struct frame_kind *kind, int64_t burst_gap_ns)
{
	struct row_scan *scan = g_new0(struct row_scan, 1);
	scan->kind = kind;
	scan->cadence.burst_gap_ns = burst_gap_ns;
	return scan;
}

void row_scan_free(struct row_scan *scan)
{
	cadence_clear(&scan->cadence);
	packed_times_clear(&scan->overruns);
	packed_times_clear(&scan->periods);
	for (int stage = 0; stage < MAX_STAGES; stage++)
		packed_times_clear(&scan->stages[stage]);
	g_free(scan);
}

void row_scan_mark_gap(struct row_scan *scan)
{
	cadence_end_burst(&scan->cadence);
}

void row_scan_begin_session(struct row_scan *scan)
{
	row_scan_mark_gap(scan);
	scan->session_ns = 0;
}

static void count_if_over(struct row_scan *scan, enum metric metric, int64_t value_ns, int64_t limit_ns)
{
	scan->shares[metric].judged += is_known(value_ns) && is_known(limit_ns);
	scan->shares[metric].counted += is_known(value_ns) && is_known(limit_ns) && value_ns > limit_ns;
}

static void add_present_interval(struct row_scan *scan, int64_t present_ns, int64_t interval_ns, int64_t period_ns)
{
	int64_t began_ns = wrapping_sub(present_ns, interval_ns);
	if (began_ns != scan->last_present_ns)
		row_scan_mark_gap(scan);
	scan->last_present_ns = present_ns;
	cadence_add_interval(&scan->cadence, interval_ns);
	packed_times_add(&scan->periods, MAX(period_ns, 0));
	count_if_over(scan, METRIC_UNDER_20_FPS_PCT, interval_ns, UNDER_20_FPS_NS);
	count_if_over(scan, METRIC_UNDER_30_FPS_PCT, interval_ns, UNDER_30_FPS_NS);
	if (scan->session_ns >= PLAY_GRACE_NS) {
		count_if_over(scan, METRIC_PLAY_SLOW_20_FPS_PCT, interval_ns, UNDER_20_FPS_NS);
		count_if_over(scan, METRIC_PLAY_SLOW_30_FPS_PCT, interval_ns, UNDER_30_FPS_NS);
	}
	scan->session_ns = saturating_add(scan->session_ns, interval_ns);
}

/* Before Android 12 no row has a deadline, and a janky frame is late by what it took beyond one period. */
static void add_hitch(struct row_scan *scan, const struct frame *frame, const struct frame_measures *measures)
{
	if (measures->period_ns <= 0 || (measures->lacks[LACKS_VERDICT] && !is_known(measures->overrun_ns)))
		return;
	bool is_late = is_known(measures->overrun_ns) ? measures->overrun_ns > 0 : frame->verdict == FRAME_JANKY;
	double lateness_ns = (double)known_or(measures->overrun_ns, frame->duration_ns - measures->period_ns);
	scan->knows_lateness = true;
	if (is_late)
		scan->hitch_ns +=
			fmax(ceil(lateness_ns / (double)measures->period_ns), 1) * (double)measures->period_ns;
}

void row_scan_add(struct row_scan *scan, const struct replay_plan *plan, const struct frame *frame)
{
	const struct frame_kind *kind = scan->kind;
	struct frame_measures measures = frame_measures_of(kind, plan, frame);
	if (measures_lack_duration(&measures))
		return;
	int64_t start_ns = kind->start_cell == NO_CELL ? UNKNOWN : frame->cells[kind->start_cell];
	if (source_infos[kind->source].has_present_intervals) {
		add_present_interval(scan, start_ns, frame->duration_ns, measures.period_ns);
		return;
	}
	cadence_add_frame(&scan->cadence, start_ns, &measures);
	add_hitch(scan, frame, &measures);
	packed_times_add(&scan->overruns, measures.overrun_ns);
	for (int stage = 0; stage < kind->stage_count; stage++)
		packed_times_add(&scan->stages[stage], kind->stage_ns(frame, stage));
	count_if_over(scan, METRIC_VITALS_SLOW_PCT, frame->duration_ns, VITALS_SLOW_NS);
	count_if_over(scan, METRIC_VITALS_FROZEN_PCT, frame->duration_ns, VITALS_FROZEN_NS);
	count_if_over(scan, METRIC_JANKSTATS_FRAMES, measures.ui_time_ns,
		      is_plausible(measures.expected_ns) ? 2 * measures.expected_ns : UNKNOWN);
	count_if_over(scan, METRIC_PERFETTO_SLOW_FRAMES, measures.cpu_time_ns, 20 * NS_PER_MS);
	count_if_over(scan, METRIC_PERFETTO_BIG_JANK_FRAMES, measures.cpu_time_ns, 50 * NS_PER_MS);
	count_if_over(scan, METRIC_PERFETTO_HUGE_JANK_FRAMES, measures.cpu_time_ns, 200 * NS_PER_MS);
}

/* A game may aim at half the refresh rate, so a frame is late by the whole periods that it adds to the median. */
static void add_present_hitches(struct row_scan *scan)
{
	size_t count = scan->periods.count;
	g_autofree int64_t *intervals_ns = packed_times_values(&scan->cadence.intervals);
	g_autofree int64_t *periods_ns = packed_times_values(&scan->periods);
	for (size_t first = 0, end = 0; first < count; first = end) {
		double period_ns = (double)periods_ns[first];
		while (end < count && periods_ns[end] == periods_ns[first])
			end++;
		double target_ns = (double)exact_percentile(intervals_ns + first, end - first, 50);
		for (size_t i = first; i < end && period_ns > 0; i++)
			scan->hitch_ns += fmax(round(((double)intervals_ns[i] - target_ns) / period_ns), 0) * period_ns;
		scan->knows_lateness |= period_ns > 0;
	}
}

static struct stage_times times_of(const struct packed_times *durations)
{
	struct stage_times times = { .mean_ns = UNKNOWN, .max_ns = UNKNOWN };
	g_autofree int64_t *values = packed_times_values(durations);
	double sum_ns = 0;
	for (size_t i = 0; i < durations->count; i++) {
		sum_ns += (double)values[i];
		times.max_ns = MAX(times.max_ns, values[i]);
	}
	if (durations->count)
		times.mean_ns = llround(sum_ns / (double)durations->count);
	usual_percentiles(values, durations->count, times.percentiles_ns);
	return times;
}

void row_scan_finish(struct row_scan *scan, struct metrics *metrics)
{
	double *values = metrics->values;
	cadence_finish(&scan->cadence, metrics);
	add_present_hitches(scan);
	if (scan->knows_lateness)
		values[METRIC_HITCH_MS_PER_S] = scan->hitch_ns / (double)NS_PER_MS / values[METRIC_ACTIVE_S];

	scan->shares[METRIC_JANKSTATS_PCT] = scan->shares[METRIC_JANKSTATS_FRAMES];
	for (enum metric metric = FIRST_SCANNED_METRIC; metric < METRIC_COUNT; metric++) {
		const struct share *share = &scan->shares[metric];
		if (share->judged)
			values[metric] = metric_infos[metric].unit == UNIT_PCT
						 ? 100.0 * (double)share->counted / (double)share->judged
						 : (double)share->counted;
	}
	struct stage_times overrun = times_of(&scan->overruns);
	for (int i = 0; i < PERCENTILE_COUNT && scan->overruns.count; i++) {
		values[METRIC_OVERRUN_P50_MS + i] = ns_to_ms(overrun.percentiles_ns[i]);
		metrics->is_thin[METRIC_OVERRUN_P50_MS + i] =
			is_thin_percentile(percentile_infos[i].percent, (int64_t)scan->overruns.count);
	}
	for (int stage = 0; stage < scan->kind->stage_count; stage++)
		metrics->stages[stage] = times_of(&scan->stages[stage]);
}
