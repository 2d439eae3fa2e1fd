/* The worst few slow frames of an entry's traces, with both threads' nested slices and states. */
#pragma once

#include "analyzer/results/frames/why.h"

struct anatomy {
	const struct traced_process *process;
	struct trace_frame frame; /* with its bars, but without thread times and self times */
	int64_t deadline_ns;      /* from the frame's start; without a frame timeline, the period */
	GArray *all_bars;         /* a reference to what `frame` borrows */
};

/* A new array of struct anatomy, the frame that ended furthest past its deadline first. It borrows from both. */
GArray *anatomies_of(const struct why *why, const struct catalog *catalog);
