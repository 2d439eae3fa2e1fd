#include "analyzer/model/kinds/atrace.h"

#include "analyzer/rules/jank/inference.h"

static const struct cell_info cells[ATRACE_CELL_COUNT] = {
	[CELL_ATRACE_TRACE_TIME] = { "trace_time" },
	[CELL_ATRACE_DURATION] = { "length_ns" },
	[CELL_ATRACE_START] = { "start_time", .is_time = true },
	[CELL_ATRACE_PERIOD] = { "period_ns" },
};

static bool is_finished(G_GNUC_UNUSED const struct frame *frame)
{
	return true;
}

static void infer_plan(const struct plan_clues *clues, struct replay_plan *plan)
{
	int64_t shown_ns = clues->frames[0].cells[CELL_ATRACE_PERIOD];
	*plan = (struct replay_plan){
		.interval_ns = known_or(clues->given.interval_ns, known_or(shown_ns, ASSUMED_INTERVAL_NS)),
		.interval_from = is_known(clues->given.interval_ns) ? PROVENANCE_GIVEN
				 : is_known(shown_ns)               ? PROVENANCE_SPACING
								    : PROVENANCE_ASSUMED,
	};
}

static void begin_profile(G_GNUC_UNUSED const struct replay_plan *plan, struct profile *profile)
{
	profile_init(profile);
	profile->counters[COUNTER_TOTAL] = profile->counters[COUNTER_JANKY] = 0;
	profile->histograms[HISTOGRAM_FRAME].known = true;
}

/* One process can be in several traces, each with its own rate. */
static int64_t period_of(const struct replay_plan *plan, const struct frame *frame)
{
	return plan->interval_from == PROVENANCE_GIVEN
		       ? plan->interval_ns
		       : known_or(frame->cells[CELL_ATRACE_PERIOD], ASSUMED_INTERVAL_NS);
}

static void judge(const struct replay_plan *plan, G_GNUC_UNUSED struct tracker_state *state, struct frame *frame,
		  struct profile *profile)
{
	frame->duration_ns = frame->cells[CELL_ATRACE_DURATION];
	frame->verdict = frame->duration_ns > period_of(plan, frame) ? FRAME_JANKY : FRAME_SMOOTH;
	profile->counters[COUNTER_TOTAL]++;
	profile->counters[COUNTER_JANKY] += frame->verdict == FRAME_JANKY;
	profile->histograms[HISTOGRAM_FRAME].frames[frame_bucket_of(frame->duration_ns)]++;
}

static void measure(const struct replay_plan *plan, const struct frame *frame, struct frame_measures *measures)
{
	measures->end_ns = frame->cells[CELL_ATRACE_START] + frame->duration_ns;
	measures->period_ns = period_of(plan, frame);
	measures->cpu_time_ns = frame->duration_ns;
}

const struct frame_kind atrace_kind = {
	.name = "atrace",
	.table = "atrace_rows",
	.source = SOURCE_ATRACE,
	.cells = cells,
	.cell_count = ATRACE_CELL_COUNT,
	.start_cell = CELL_ATRACE_START,
	.is_finished = is_finished,
	.infer_plan = infer_plan,
	.begin_profile = begin_profile,
	.judge = judge,
	.measure = measure,
};
