#include "analyzer/model/kinds/stage_table.h"

#include "analyzer/rules/jank/inference.h"

static const struct cell_info cells[STAGE_TABLE_CELL_COUNT] = {
	[CELL_DUMP_TIME] = { "dump_time", NULL, false },     [CELL_POSITION] = { "position", NULL, false },
	[CELL_DRAW] = { "draw_ns", "Draw", false },          [CELL_PREPARE] = { "prepare_ns", "Prepare", false },
	[CELL_PROCESS] = { "process_ns", "Process", false }, [CELL_EXECUTE] = { "execute_ns", "Execute", false },
};

static const char *const stage_names[] = { "draw", "prepare", "process", "execute" };

static int64_t stage_ns(const struct frame *frame, int stage)
{
	return frame->cells[CELL_DRAW + stage];
}

static bool is_finished(G_GNUC_UNUSED const struct frame *frame)
{
	return true;
}

static void infer_plan(const struct plan_clues *clues, struct replay_plan *plan)
{
	*plan = (struct replay_plan){
		.interval_ns = known_or(clues->given.interval_ns, ASSUMED_INTERVAL_NS),
		.interval_from = is_known(clues->given.interval_ns) ? PROVENANCE_GIVEN : PROVENANCE_ASSUMED,
	};
}

static void begin_profile(G_GNUC_UNUSED const struct replay_plan *plan, struct profile *profile)
{
	profile_init(profile);
	profile->counters[COUNTER_TOTAL] = profile->counters[COUNTER_JANKY] = 0;
	profile->histograms[HISTOGRAM_FRAME].known = true;
}

/* Android 4 and 5 judged nothing, so Android's first rule is used: a frame that takes a whole interval is janky. */
static void judge(const struct replay_plan *plan, G_GNUC_UNUSED struct tracker_state *state, struct frame *frame,
		  struct profile *profile)
{
	frame->duration_ns = 0;
	for (int cell = CELL_DRAW; cell <= CELL_EXECUTE; cell++)
		frame->duration_ns = saturating_add(frame->duration_ns, known_or(frame->cells[cell], 0));
	frame->verdict = frame->duration_ns >= plan->interval_ns ? FRAME_JANKY : FRAME_SMOOTH;
	profile->counters[COUNTER_TOTAL]++;
	profile->counters[COUNTER_JANKY] += frame->verdict == FRAME_JANKY;
	profile->histograms[HISTOGRAM_FRAME].frames[frame_bucket_of(frame->duration_ns)]++;
}

const struct frame_kind stage_table_kind = {
	.name = "stage-table",
	.table = "stage_table_rows",
	.source = SOURCE_GFXINFO,
	.cells = cells,
	.cell_count = STAGE_TABLE_CELL_COUNT,
	.start_cell = NO_CELL,
	.is_fallback = true,
	.stage_names = stage_names,
	.stage_count = G_N_ELEMENTS(stage_names),
	.is_finished = is_finished,
	.infer_plan = infer_plan,
	.begin_profile = begin_profile,
	.judge = judge,
	.stage_ns = stage_ns,
};
