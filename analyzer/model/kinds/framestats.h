/* The rows of `dumpsys gfxinfo PACKAGE framestats`: Android's FrameInfo, 6 to 17. Times are monotonic ns. */
#pragma once

#include "analyzer/model/frame.h"

enum framestats_cell {
	/* The device prints rows in the order of SyncStart. Two frames can share an IntendedVsync. */
	CELL_SYNC_START = CELL_ORDER,
	CELL_INTENDED_VSYNC = CELL_TIEBREAK,
	CELL_FLAGS,
	CELL_FRAME_TIMELINE_VSYNC_ID,
	CELL_VSYNC,
	CELL_OLDEST_INPUT_EVENT,
	CELL_NEWEST_INPUT_EVENT,
	CELL_INPUT_EVENT_ID,
	CELL_HANDLE_INPUT_START,
	CELL_ANIMATION_START,
	CELL_PERFORM_TRAVERSALS_START,
	CELL_DRAW_START,
	CELL_FRAME_DEADLINE,
	CELL_FRAME_START_TIME,
	CELL_FRAME_INTERVAL,
	CELL_WORKLOAD_TARGET,
	CELL_ANIMATION_TIME,
	CELL_ANIMATION_COUNTER,
	CELL_SYNC_QUEUED,
	CELL_ISSUE_DRAW_COMMANDS_START,
	CELL_SWAP_BUFFERS,
	CELL_FRAME_COMPLETED,
	CELL_DEQUEUE_BUFFER_DURATION,
	CELL_QUEUE_BUFFER_DURATION,
	CELL_GPU_COMPLETED,
	CELL_SWAP_BUFFERS_COMPLETED,
	CELL_DISPLAY_PRESENT_TIME,
	CELL_COMMAND_SUBMISSION_COMPLETED,
	FRAMESTATS_CELL_COUNT
};

enum frame_flag {
	FLAG_WINDOW_LAYOUT_CHANGED = 1,
	FLAG_RT_ANIMATION = 2,
	FLAG_SURFACE_CANVAS = 4,
	FLAG_SKIPPED_FRAME = 8,
};

enum {
	FRAMESTATS_RING_SIZE = 120
};

extern const struct frame_kind framestats_kind;

static inline bool framestats_has_flag(const struct frame *frame, enum frame_flag flag)
{
	return (frame->cells[CELL_FLAGS] & flag) != 0;
}

/* The device never clears a row, so the cells of an unfinished frame hold zeros, old values or garbage. */
bool framestats_is_finished(const struct frame *frame);

/* Returns the range of jank models whose rows have this frame's columns. */
struct model_range framestats_models(const struct frame *frame);
