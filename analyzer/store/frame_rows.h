/* The SQL rows that hold frames. A row does not name its track, so rows are found only through the chunks. */
#pragma once

#include "analyzer/model/track.h"
#include "analyzer/store/store.h"

/* Appends the frames, of which there must be at least one, and returns the ids of their rows. */
struct id_range store_add_rows(struct store *store, const struct frame_kind *kind, const struct frame *frames,
			       size_t count);
void store_delete_rows(struct store *store, const struct frame_kind *kind, struct id_range rows);

/* Appends struct frame, one for each of the chunk's rows. */
void store_load_rows(struct store *store, const struct frame_kind *kind, const struct chunk *chunk, GArray *frames);
