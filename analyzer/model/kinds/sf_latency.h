/*
 * The rows of `dumpsys SurfaceFlinger --latency`. A frame is its present time, and its duration the time since the
 * frame before. That is known only if some poll prints the two together, so a frame counts as finished only in such a
 * copy. The frame after a gap between polls stays unfinished, and a layer's first frame is skipped.
 */
#pragma once

#include "analyzer/model/frame.h"

enum sf_latency_cell {
	CELL_LATENCY_PRESENT = CELL_ORDER,
	CELL_LATENCY_UNUSED = CELL_TIEBREAK,
	CELL_LATENCY_PREVIOUS_PRESENT, /* of the row above; unknown if there is none, or it has no time yet */
	CELL_LATENCY_DESIRED_PRESENT,  /* this and the next can be stale, so nothing rests on them */
	CELL_LATENCY_READY,
	CELL_LATENCY_PERIOD,
	SF_LATENCY_CELL_COUNT
};

extern const struct frame_kind sf_latency_kind;
