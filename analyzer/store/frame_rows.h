/* The rows that hold frames. They are found only through the chunks, which say whose they are. */
#pragma once

#include "analyzer/model/track.h"
#include "analyzer/store/store.h"

/* Takes at least one frame. */
struct id_range store_add_rows(struct store *store, const struct frame_kind *kind, const struct frame *frames,
			       size_t count);
void store_delete_rows(struct store *store, const struct frame_kind *kind, struct id_range rows);

/* Appends struct frame, one for each of the chunk's rows. */
void store_load_rows(struct store *store, const struct frame_kind *kind, const struct chunk *chunk, GArray *frames);
