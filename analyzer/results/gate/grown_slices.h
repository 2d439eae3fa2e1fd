/* The slices that take longer in the candidate's frames, from a pair's own traces or from those that lie beside it. */
#pragma once

#include "analyzer/model/trace_frame.h"
#include "analyzer/results/gate/side.h"
#include "analyzer/rules/stats/difference.h"

struct slice_growth {
	const char *name; /* with ids and numbers folded */
	enum frame_thread thread;
	bool is_before_frame;       /* it runs outside doFrame, and counts only while it holds a frame up */
	double self_ms[ROLE_COUNT]; /* in a mean frame */
};

enum {
	MAX_GROWN_SLICES = 10
};

struct grown_slices {
	struct slice_growth slices[MAX_GROWN_SLICES]; /* the largest growth first */
	size_t count;
};

/* Empty unless both members have traces. The candidate's may be NULL. Names last as long as the sides. */
struct grown_slices grown_slices_of(struct member *const members[ROLE_COUNT]);
