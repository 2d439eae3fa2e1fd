/* The chunks of tracks, and their frames by key. */
#pragma once

#include "analyzer/model/track.h"
#include "analyzer/store/store.h"

/* Appends up to `limit` of the track's frames within `keys` to an array of struct frame, in replay order. */
void store_load_frames(struct store *store, const struct track *track, struct key_range keys, size_t limit,
		       GArray *frames);

/* These add and delete only the chunk, and leave the rows of its frames alone. */
void store_add_chunk(struct store *store, int64_t track_id, const struct chunk *chunk);
void store_delete_chunk(struct store *store, int64_t track_id, struct frame_key first);

/* These return false if there is no such chunk. They leave its profile and timings empty. */
bool store_find_chunk_at_or_before(struct store *store, int64_t track_id, struct frame_key key, struct chunk *chunk);
bool store_find_chunk_after(struct store *store, int64_t track_id, struct frame_key key, struct chunk *chunk);

/* Chunks come by track, in replay order and without `state`. Their profile and timings last only for the call. */
typedef void chunk_visitor(const struct chunk *chunk, void *context);
void store_each_chunk(struct store *store, struct id_range track_ids, chunk_visitor *visit, void *context);

/* Replaces `timings` by those of the chunk that starts at this key. */
void store_fetch_timings(struct store *store, int64_t track_id, struct frame_key first, GString *timings);
