/* Evidence is removed in steps: mark it, ask what it touches, delete it. The caller then mends the tracks. */
#pragma once

#include "analyzer/store/store.h"

void store_mark_file(struct store *store, int64_t file_id);

/* The capture's file is removed with its last capture. A file that keeps some is read again by its next import. */
void store_mark_capture(struct store *store, int64_t capture_id);

/* Returns the ids (int64_t) of the tracks that have a dump in a marked capture. */
GArray *store_marked_track_ids(struct store *store);

void store_delete_marked(struct store *store);
