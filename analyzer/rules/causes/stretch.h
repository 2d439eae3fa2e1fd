/* Finds the worst stretches: the runs of janky frames that hold the most janky time. It keeps nothing per frame. */
#pragma once

#include "analyzer/model/timings.h"

enum {
	MAX_STRETCHES = 3,
	FIXED_STRETCH_FRAMES = 20,
};

/* Where a stretch begins and ends. */
enum stretch_bounds {
	/* At a pause of over 250 ms. The search takes only the janky frames, in order of time. */
	STRETCH_TO_PAUSE,
	/*
	 * After FIXED_STRETCH_FRAMES, which needs no times. The search takes every frame, and so finds the slowest ones
	 * where none is janky. These stretches overlap, so only the worst is of use.
	 */
	STRETCH_OF_FIXED_LENGTH,
};

struct stretch {
	int64_t first; /* among the frames that the search took, from 0 */
	int64_t count;
	int64_t weight_ns; /* the durations of its janky frames, and a little for any others */
	int64_t end_ns;    /* only for STRETCH_TO_PAUSE */
};

/* It starts with its bounds set and the rest zero. */
struct stretch_search {
	enum stretch_bounds bounds;
	int64_t frames;
	struct stretch open;
	int64_t weights_ns[FIXED_STRETCH_FRAMES]; /* a ring of the last frames' weights */
	struct stretch worst[MAX_STRETCHES];      /* worst first; among equals, the earliest */
	size_t worst_count;
};

void stretch_search_add(struct stretch_search *search, const struct timing *timing);

/* Ranks the last stretch. Call it after the last frame. */
void stretch_search_finish(struct stretch_search *search);
