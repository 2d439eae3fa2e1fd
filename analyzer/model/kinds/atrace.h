/*
 * A frame that was found among the slices of a trace without a frame timeline; trace_frame.h has its explanation.
 * Nothing gives its deadline, so it is janky if it took longer than the display's period.
 */
#pragma once

#include "analyzer/model/frame.h"

enum atrace_cell {
	CELL_ATRACE_TRACE_TIME = CELL_ORDER,  /* its start, as the trace writes it */
	CELL_ATRACE_DURATION = CELL_TIEBREAK, /* two windows can share a doFrame */
	CELL_ATRACE_START,                    /* monotonic if the trace has that clock, as only Perfetto's do */
	CELL_ATRACE_PERIOD,                   /* UNKNOWN if the trace does not show it */
	ATRACE_CELL_COUNT
};

extern const struct frame_kind atrace_kind;
