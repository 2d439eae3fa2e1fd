/*
 * An actual surface frame of SurfaceFlinger's frame timeline: an app's work on one layer, from when it began until the
 * buffer was queued and the GPU done. SurfaceFlinger has judged it already.
 */
#pragma once

#include "analyzer/model/frame.h"

enum perfetto_cell {
	/* The packet's time is kept as written, since two traces of one frame would convert it slightly differently. */
	CELL_TRACE_PACKET_TIME = CELL_ORDER,
	CELL_TRACE_COOKIE = CELL_TIEBREAK,
	CELL_TRACE_BOOT_TIME, /* the start, as Perfetto's own tools show it */
	CELL_TRACE_START,     /* this and the next four are monotonic, like the times of every other source */
	CELL_TRACE_END,
	CELL_TRACE_EXPECTED_START,
	CELL_TRACE_DEADLINE,
	CELL_TRACE_PRESENT,
	CELL_TRACE_TOKEN,
	CELL_TRACE_JANK_TYPE,
	CELL_TRACE_PRESENT_TYPE,
	CELL_TRACE_IS_BUFFER,
	PERFETTO_CELL_COUNT
};

extern const struct frame_kind perfetto_kind;

/* Whether SurfaceFlinger blames the app or the system, or dropped the frame. Buffer stuffing alone is no jank. */
bool timeline_is_janky(int64_t jank_type, int64_t present_type);
