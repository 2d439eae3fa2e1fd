/* Merges the copies of a frame that several dumps print. The result does not depend on the order of merging. */
#pragma once

#include "analyzer/model/frame.h"

struct dump_order {
	/* Returns a negative value if dump `a_id` is the earlier, and 0 for two readings of the same lines. */
	int (*compare)(struct dump_order *order, int64_t a_id, int64_t b_id);
};

/*
 * A finished copy beats an unfinished one. Among equals the cells are the fullest copy's, or else the latest dump's,
 * since the device fills some in late, and the frame belongs to the earliest dump. Returns whether `kept` changed.
 */
bool merge_copies(const struct frame_kind *kind, struct frame *kept, const struct frame *other,
		  struct dump_order *order);
