/* Joins each actual surface slice with its deadline, its present time and its process, and sends it as a frame. */
#pragma once

#include "importers/perfetto/clocks.h"
#include "importers/perfetto/processes.h"
#include "importers/perfetto/slices.h"

/* Reorders the slices. Returns the number of frames sent. */
size_t send_trace_frames(struct trace_slices *slices, const struct trace_clocks *clocks,
			 const struct trace_processes *processes, struct sink *sink);
