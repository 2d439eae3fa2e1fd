#include "analyzer/model/kinds/macrobenchmark.h"

#include "analyzer/rules/jank/inference.h"

static const struct cell_info cells[MACROBENCHMARK_CELL_COUNT] = {
	[CELL_BENCHMARK_POSITION] = { "position" },
	[CELL_BENCHMARK_UNUSED] = { "tiebreak" },
	[CELL_BENCHMARK_CPU_TIME] = { "cpu_time_ns" },
	[CELL_BENCHMARK_OVERRUN] = { "overrun_ns" },
};

static bool is_finished(G_GNUC_UNUSED const struct frame *frame)
{
	return true;
}

/* The file states no refresh rate, and no verdict depends on one, so none is assumed. */
static void infer_plan(const struct plan_clues *clues, struct replay_plan *plan)
{
	*plan = (struct replay_plan){
		.interval_ns = clues->given.interval_ns,
		.interval_from = is_known(clues->given.interval_ns) ? PROVENANCE_GIVEN : PROVENANCE_ASSUMED,
	};
}

static void begin_profile(G_GNUC_UNUSED const struct replay_plan *plan, struct profile *profile)
{
	profile_init(profile);
	profile->counters[COUNTER_TOTAL] = 0;
	profile->histograms[HISTOGRAM_FRAME].known = true;
}

/* Without overruns nothing says which frames were late, and the janky count stays unknown. */
static void judge(G_GNUC_UNUSED const struct replay_plan *plan, G_GNUC_UNUSED struct tracker_state *state,
		  struct frame *frame, struct profile *profile)
{
	int64_t overrun_ns = frame->cells[CELL_BENCHMARK_OVERRUN];
	frame->duration_ns = frame->cells[CELL_BENCHMARK_CPU_TIME];
	frame->verdict = overrun_ns > 0 ? FRAME_JANKY : FRAME_SMOOTH;
	profile->counters[COUNTER_TOTAL]++;
	profile->histograms[HISTOGRAM_FRAME].frames[frame_bucket_of(frame->duration_ns)]++;
	if (is_known(overrun_ns))
		profile->counters[COUNTER_JANKY] = known_or(profile->counters[COUNTER_JANKY], 0) + (overrun_ns > 0);
}

static void measure(const struct replay_plan *plan, const struct frame *frame, struct frame_measures *measures)
{
	measures->period_ns = plan->interval_ns;
	measures->overrun_ns = frame->cells[CELL_BENCHMARK_OVERRUN];
	measures->lacks[LACKS_VERDICT] = !is_known(measures->overrun_ns);
	measures->cpu_time_ns = frame->cells[CELL_BENCHMARK_CPU_TIME];
}

const struct frame_kind macrobenchmark_kind = {
	.name = "macrobenchmark",
	.table = "macrobenchmark_rows",
	.source = SOURCE_MACROBENCHMARK,
	.cells = cells,
	.cell_count = MACROBENCHMARK_CELL_COUNT,
	.start_cell = NO_CELL,
	.is_finished = is_finished,
	.infer_plan = infer_plan,
	.begin_profile = begin_profile,
	.judge = judge,
	.measure = measure,
};
