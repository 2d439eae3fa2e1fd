/* Judges consecutive frames, and packs their totals and timings as a chunk. */
#pragma once

#include "analyzer/model/track.h"

/* A builder starts as all zeros, and can build one chunk after another. */
struct chunk_builder {
	struct chunk chunk;
	struct profile profile;
	int64_t lacking_frames[FRAME_LACK_COUNT];
	GArray *rates; /* a tally of the counted frames */
	int64_t last_period_ns;
	int last_rate_hz;
	GString *packed_profile;
	GString *timings;
	int64_t previous_start_ns;
};

void chunk_builder_begin(struct chunk_builder *builder, const struct track *track, const struct frame *first,
			 const struct tracker_state *state);

/* Sets the frame's verdict and duration, and moves the state on. */
void chunk_builder_judge(struct chunk_builder *builder, const struct track *track, struct tracker_state *state,
			 struct frame *frame);

/* The chunk is borrowed until the next begins. Its `profile` holds the profile, the lacking frames and the rates. */
const struct chunk *chunk_builder_finish(struct chunk_builder *builder);

void chunk_builder_clear(struct chunk_builder *builder);
