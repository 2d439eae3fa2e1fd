/* One frame, printed by several dumps. The result does not depend on the order in which copies are merged. */
#pragma once

#include "analyzer/model/frame.h"

struct dump_order {
	/* Negative if the first dump's dump is the earlier; zero for two readings of the same lines. */
	int (*compare)(struct dump_order *order, int64_t a_id, int64_t b_id);
};

/*
 * A finished copy beats an unfinished one. Among equals the cells are the fullest copy's, or else the latest dump's,
 * since the device fills some in late, and the frame belongs to the earliest dump. Returns whether `kept` changed.
 */
bool merge_copies(const struct frame_kind *kind, struct frame *kept, const struct frame *other,
		  struct dump_order *order);
