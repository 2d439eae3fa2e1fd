/*
 * Merges new frames into a stored track, judging each before it is written. Replay starts at the chunk before the
 * first new frame and stops as soon as the tracker's state agrees with a stored chunk's, so the cost follows the
 * number of new frames and not the length of the track.
 */
#pragma once

#include "analyzer/model/track.h"
#include "analyzer/rules/reconcile/copies.h"
#include "analyzer/store/store.h"

enum frame_fate {
	FRAME_STAYS,
	FRAME_CHANGED,
	FRAME_GOES,
};

struct track_merge {
	struct store *store;
	const struct track *track;
	struct dump_order *order;
	const struct frame *incoming; /* in replay order, with no key twice */
	size_t incoming_count;
	bool is_new_track;
	bool rewrites_all; /* the plan or the rules changed */

	/* If set, this is called for every stored frame in replay order. It needs `rewrites_all`. */
	enum frame_fate (*edit)(void *context, struct frame *frame);
	void *context;
};

struct track_merge_result {
	int64_t repeats;     /* incoming frames that were already stored */
	bool has_insertions; /* a new frame came before a stored one */
};

struct track_merge_result merge_into_track(const struct track_merge *job);
