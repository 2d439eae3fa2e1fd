/* Joins each actual surface slice with its deadline, its present time and its process, and sends it as a frame. */
#pragma once

#include "importers/perfetto/clocks.h"
#include "importers/perfetto/processes.h"
#include "importers/perfetto/slices.h"

/* Also names the processes that only their layers name. Returns the number of frames sent. */
size_t send_trace_frames(struct trace_slices *slices, const struct trace_clocks *clocks,
			 struct trace_processes *processes, struct sink *sink);

/* Makes the `timeline` of a struct ftrace_import, on the boot clock. NULL if no app has a slice. */
struct paged_array *timeline_of_slices(const struct trace_slices *slices, const struct trace_clocks *clocks,
				       struct byte_store *store);
