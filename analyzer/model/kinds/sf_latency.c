#include "analyzer/model/kinds/sf_latency.h"

#include "analyzer/rules/jank/inference.h"
#include "analyzer/rules/stats/quantile.h"

enum {
	STATE_LAST_PRESENT
};

static const struct cell_info cells[SF_LATENCY_CELL_COUNT] = {
	[CELL_LATENCY_PRESENT] = { "present_time" },
	[CELL_LATENCY_UNUSED] = { "tiebreak" },
	[CELL_LATENCY_PREVIOUS_PRESENT] = { "previous_present_time", .is_time = true },
	[CELL_LATENCY_DESIRED_PRESENT] = { "desired_present_time", .is_time = true },
	[CELL_LATENCY_READY] = { "frame_ready_time", .is_time = true },
	[CELL_LATENCY_PERIOD] = { "period_ns" },
};

static bool is_finished(const struct frame *frame)
{
	return is_known(frame->cells[CELL_LATENCY_PREVIOUS_PRESENT]);
}

static int64_t usual_period_ns(const struct plan_clues *clues)
{
	g_autofree int64_t *periods_ns = g_new(int64_t, clues->frame_count);
	size_t count = 0;
	for (size_t i = 0; i < clues->frame_count; i++) {
		periods_ns[count] = clues->frames[i].cells[CELL_LATENCY_PERIOD];
		count += is_known(periods_ns[count]);
	}
	/* An odd count is used, so that the median is one of the periods and not the mean of two. */
	return exact_percentile(periods_ns, count && count % 2 == 0 ? count - 1 : count, 50);
}

static void infer_plan(const struct plan_clues *clues, struct replay_plan *plan)
{
	int64_t printed_ns = usual_period_ns(clues);
	if (is_known(clues->given.interval_ns))
		*plan = (struct replay_plan){ .interval_ns = clues->given.interval_ns,
					      .interval_from = PROVENANCE_GIVEN };
	else if (is_known(printed_ns))
		*plan = (struct replay_plan){ .interval_ns = printed_ns, .interval_from = PROVENANCE_ROWS };
	else
		*plan = (struct replay_plan){ .interval_ns = ASSUMED_INTERVAL_NS, .interval_from = PROVENANCE_ASSUMED };
}

static void begin_profile(G_GNUC_UNUSED const struct replay_plan *plan, struct profile *profile)
{
	profile_init(profile);
	profile->counters[COUNTER_TOTAL] = 0;
	profile->histograms[HISTOGRAM_PRESENT].known = true;
}

/* The rows do not say when a frame was due, so none is called janky and the janky count stays unknown. */
static void judge(G_GNUC_UNUSED const struct replay_plan *plan, struct tracker_state *state, struct frame *frame,
		  struct profile *profile)
{
	int64_t present_ns = frame->cells[CELL_LATENCY_PRESENT];
	int64_t last_ns = state->values[STATE_LAST_PRESENT];
	state->values[STATE_LAST_PRESENT] = present_ns;
	if (!is_finished(frame)) {
		frame->verdict = last_ns ? FRAME_UNFINISHED : FRAME_SKIPPED;
		frame->duration_ns = UNKNOWN;
		return;
	}
	frame->verdict = FRAME_SMOOTH;
	frame->duration_ns = present_ns - MAX(last_ns, frame->cells[CELL_LATENCY_PREVIOUS_PRESENT]);
	profile->counters[COUNTER_TOTAL]++;
	profile->histograms[HISTOGRAM_PRESENT].frames[present_bucket_of(frame->duration_ns)]++;
}

static void measure(const struct replay_plan *plan, const struct frame *frame, struct frame_measures *measures)
{
	int64_t printed_ns = plan->interval_from == PROVENANCE_GIVEN ? UNKNOWN : frame->cells[CELL_LATENCY_PERIOD];
	measures->present_ns = frame->cells[CELL_LATENCY_PRESENT];
	measures->period_ns = known_or(printed_ns, plan->interval_ns);
}

const struct frame_kind sf_latency_kind = {
	.name = "sf-latency",
	.table = "sf_latency_rows",
	.source = SOURCE_SF_LATENCY,
	.cells = cells,
	.cell_count = SF_LATENCY_CELL_COUNT,
	.start_cell = CELL_LATENCY_PRESENT,
	.is_finished = is_finished,
	.infer_plan = infer_plan,
	.begin_profile = begin_profile,
	.judge = judge,
	.measure = measure,
};
