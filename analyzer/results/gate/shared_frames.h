/* Finds frames that two sets of captures both hold, as when nothing was reset between two builds. */
#pragma once

#include "analyzer/results/gate/observation.h"

/* What tells some entries' frames from others. It outlives their reports, but needs their stores. */
struct frame_set {
	GArray *ranges;
	GArray *timings;
};

/* The observations are of one app and source. They may be from different stores. */
struct frame_set frame_set_of(const struct observation *observations, size_t count);
void frame_set_clear(struct frame_set *set);

int64_t count_frames_in_both(const struct frame_set *one, const struct frame_set *other);

/* The same for two arrays of struct observation. */
int64_t count_shared_frames(const GArray *one, const GArray *other);
