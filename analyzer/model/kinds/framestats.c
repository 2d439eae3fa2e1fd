#include "analyzer/model/kinds/framestats.h"

#include "analyzer/rules/jank/inference.h"
#include "analyzer/rules/jank/tracker.h"

G_STATIC_ASSERT((int)FRAMESTATS_CELL_COUNT <= (int)MAX_CELLS);

static const struct cell_info cells[FRAMESTATS_CELL_COUNT] = {
	[CELL_SYNC_START] = { "sync_start", "SyncStart", false },
	[CELL_INTENDED_VSYNC] = { "intended_vsync", "IntendedVsync", true },
	[CELL_FLAGS] = { "flags", "Flags", false },
	[CELL_FRAME_TIMELINE_VSYNC_ID] = { "frame_timeline_vsync_id", "FrameTimelineVsyncId", false },
	[CELL_VSYNC] = { "vsync", "Vsync", true },
	[CELL_OLDEST_INPUT_EVENT] = { "oldest_input_event", "OldestInputEvent", false },
	[CELL_NEWEST_INPUT_EVENT] = { "newest_input_event", "NewestInputEvent", false },
	[CELL_INPUT_EVENT_ID] = { "input_event_id", "InputEventId", false },
	[CELL_HANDLE_INPUT_START] = { "handle_input_start", "HandleInputStart", true },
	[CELL_ANIMATION_START] = { "animation_start", "AnimationStart", true },
	[CELL_PERFORM_TRAVERSALS_START] = { "perform_traversals_start", "PerformTraversalsStart", true },
	[CELL_DRAW_START] = { "draw_start", "DrawStart", true },
	[CELL_FRAME_DEADLINE] = { "frame_deadline", "FrameDeadline", true },
	[CELL_FRAME_START_TIME] = { "frame_start_time", "FrameStartTime", true },
	[CELL_FRAME_INTERVAL] = { "frame_interval", "FrameInterval", false },
	[CELL_WORKLOAD_TARGET] = { "workload_target", "WorkloadTarget", false },
	[CELL_ANIMATION_TIME] = { "animation_time", "AnimationTime", true },
	[CELL_ANIMATION_COUNTER] = { "animation_counter", "AnimationCounter", false },
	[CELL_SYNC_QUEUED] = { "sync_queued", "SyncQueued", true },
	[CELL_ISSUE_DRAW_COMMANDS_START] = { "issue_draw_commands_start", "IssueDrawCommandsStart", true },
	[CELL_SWAP_BUFFERS] = { "swap_buffers", "SwapBuffers", true },
	[CELL_FRAME_COMPLETED] = { "frame_completed", "FrameCompleted", true },
	[CELL_DEQUEUE_BUFFER_DURATION] = { "dequeue_buffer_duration", "DequeueBufferDuration", false },
	[CELL_QUEUE_BUFFER_DURATION] = { "queue_buffer_duration", "QueueBufferDuration", false },
	[CELL_GPU_COMPLETED] = { "gpu_completed", "GpuCompleted", true },
	[CELL_SWAP_BUFFERS_COMPLETED] = { "swap_buffers_completed", "SwapBuffersCompleted", true },
	[CELL_DISPLAY_PRESENT_TIME] = { "display_present_time", "DisplayPresentTime", false },
	[CELL_COMMAND_SUBMISSION_COMPLETED] = { "command_submission_completed", "CommandSubmissionCompleted", true },
};

/* A stage runs from one bound to the next, so together they make up IntendedVsync to FrameCompleted. */
static const char *const stage_names[] = {
	"delay", "input", "animation", "layout", "draw", "sync wait", "sync", "issue", "swap and GPU",
};

static const enum framestats_cell stage_bounds[G_N_ELEMENTS(stage_names) + 1] = {
	CELL_INTENDED_VSYNC, CELL_HANDLE_INPUT_START, CELL_ANIMATION_START, CELL_PERFORM_TRAVERSALS_START,
	CELL_DRAW_START,     CELL_SYNC_QUEUED,        CELL_SYNC_START,      CELL_ISSUE_DRAW_COMMANDS_START,
	CELL_SWAP_BUFFERS,   CELL_FRAME_COMPLETED,
};

static int64_t stage_ns(const struct frame *frame, int stage)
{
	int64_t from_ns = frame->cells[stage_bounds[stage]];
	int64_t to_ns = frame->cells[stage_bounds[stage + 1]];
	if (from_ns <= 0 || !is_plausible(from_ns) || !is_plausible(to_ns))
		return UNKNOWN;
	return MAX(to_ns - from_ns, 0);
}

bool framestats_is_finished(const struct frame *frame)
{
	const int64_t *at = frame->cells;
	if (framestats_has_flag(frame, FLAG_SKIPPED_FRAME) ||
	    at[CELL_SYNC_START] > at[CELL_ISSUE_DRAW_COMMANDS_START] ||
	    at[CELL_ISSUE_DRAW_COMMANDS_START] > at[CELL_SWAP_BUFFERS] ||
	    at[CELL_SWAP_BUFFERS] > at[CELL_FRAME_COMPLETED])
		return false;
	/* From Android 12 a frame ends only when the compositor reports back, which sets FrameCompleted. */
	int64_t swapped_ns = at[CELL_SWAP_BUFFERS_COMPLETED];
	return !is_known(swapped_ns) || (swapped_ns >= at[CELL_SWAP_BUFFERS] &&
					 at[CELL_FRAME_COMPLETED] == MAX(at[CELL_GPU_COMPLETED], swapped_ns));
}

struct model_range framestats_models(const struct frame *frame)
{
	static const struct {
		enum framestats_cell newest_column;
		struct model_range models;
	} layouts[] = {
		{ CELL_WORKLOAD_TARGET, { MODEL_ANDROID_16, MODEL_ANDROID_16 } },
		{ CELL_COMMAND_SUBMISSION_COMPLETED, { MODEL_ANDROID_12, MODEL_ANDROID_14 } },
		{ CELL_FRAME_DEADLINE, { MODEL_ANDROID_12, MODEL_ANDROID_12 } },
		{ CELL_GPU_COMPLETED, { MODEL_ANDROID_11, MODEL_ANDROID_11 } },
		{ CELL_DEQUEUE_BUFFER_DURATION, { MODEL_ANDROID_7, MODEL_ANDROID_10 } },
	};
	for (size_t i = 0; i < G_N_ELEMENTS(layouts); i++)
		if (is_known(frame->cells[layouts[i].newest_column]))
			return layouts[i].models;
	return (struct model_range){ MODEL_ANDROID_6, MODEL_ANDROID_7 };
}

static int64_t time_between(const struct frame *frame, enum framestats_cell from, enum framestats_cell to)
{
	const int64_t *at = frame->cells;
	return at[from] > 0 && is_plausible(at[from]) && is_plausible(at[to]) ? at[to] - at[from] : UNKNOWN;
}

static void measure(const struct replay_plan *plan, const struct frame *frame, struct frame_measures *measures)
{
	const int64_t *at = frame->cells;
	bool states_interval = at[CELL_FRAME_INTERVAL] >= NS_PER_MS && at[CELL_FRAME_INTERVAL] <= NS_PER_S;
	int64_t before_sync_ns = time_between(frame, CELL_INTENDED_VSYNC, CELL_SYNC_QUEUED);
	int64_t sync_ns = time_between(frame, CELL_SYNC_START, CELL_ISSUE_DRAW_COMMANDS_START);
	measures->end_ns = is_plausible(at[CELL_FRAME_COMPLETED]) ? at[CELL_FRAME_COMPLETED] : UNKNOWN;
	measures->present_ns = is_plausible(at[CELL_DISPLAY_PRESENT_TIME]) ? at[CELL_DISPLAY_PRESENT_TIME] : UNKNOWN;
	measures->period_ns = states_interval ? at[CELL_FRAME_INTERVAL] : plan->interval_ns;
	measures->overrun_ns = time_between(frame, CELL_FRAME_DEADLINE, CELL_FRAME_COMPLETED);
	measures->ui_time_ns = is_known(before_sync_ns) && is_known(sync_ns) ? before_sync_ns + sync_ns : UNKNOWN;
	measures->expected_ns =
		known_or(time_between(frame, CELL_INTENDED_VSYNC, CELL_FRAME_DEADLINE), measures->period_ns);
	measures->is_flagged = at[CELL_FLAGS] != 0;
}

const struct frame_kind framestats_kind = {
	.name = "framestats",
	.table = "framestats_rows",
	.source = SOURCE_GFXINFO,
	.cells = cells,
	.cell_count = FRAMESTATS_CELL_COUNT,
	.start_cell = CELL_INTENDED_VSYNC,
	.ring_size = FRAMESTATS_RING_SIZE,
	.stage_names = stage_names,
	.stage_count = G_N_ELEMENTS(stage_names),
	.is_finished = framestats_is_finished,
	.infer_plan = framestats_infer_plan,
	.begin_profile = tracker_begin_profile,
	.judge = tracker_judge,
	.stage_ns = stage_ns,
	.measure = measure,
};
