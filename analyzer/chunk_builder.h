/* Judges a run of frames, and packs what they add up to as a chunk. */
#pragma once

#include "analyzer/track.h"

/* Starts as all zero, and can build one chunk after another. */
struct chunk_builder {
	struct chunk chunk;
	struct profile profile;
	GString *packed_profile;
	GString *timings;
	int64_t previous_start_ns;
};

void chunk_builder_begin(struct chunk_builder *builder, const struct track *track, const struct frame *first,
			 const struct tracker_state *state);

/* Sets the frame's verdict and duration, and moves the state on. */
void chunk_builder_judge(struct chunk_builder *builder, const struct track *track, struct tracker_state *state,
			 struct frame *frame);

/* Borrowed until the next chunk begins. */
const struct chunk *chunk_builder_finish(struct chunk_builder *builder);

void chunk_builder_clear(struct chunk_builder *builder);
