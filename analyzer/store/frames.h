/* The chunks of tracks, and their frames by key. */
#pragma once

#include "analyzer/model/track.h"
#include "analyzer/store/store.h"

/* Appends struct frame, in replay order. */
void store_load_frames(struct store *store, const struct track *track, struct key_range keys, size_t limit,
		       GArray *frames);

/* Neither touches the rows. */
void store_add_chunk(struct store *store, int64_t track_id, const struct chunk *chunk);
void store_delete_chunk(struct store *store, int64_t track_id, struct frame_key first);

/* These two leave the profile and the timings empty. */
bool store_find_chunk_at_or_before(struct store *store, int64_t track_id, struct frame_key key, struct chunk *chunk);
bool store_find_chunk_after(struct store *store, int64_t track_id, struct frame_key key, struct chunk *chunk);

/* By track and in replay order, without the state. The profile and the timings are borrowed for the call. */
typedef void chunk_visitor(const struct chunk *chunk, void *context);
void store_each_chunk(struct store *store, struct id_range track_ids, chunk_visitor *visit, void *context);
