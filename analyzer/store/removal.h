/* Removing evidence: mark it, see what it touches, then delete it. Frames are the caller's to mend afterwards. */
#pragma once

#include "analyzer/store/store.h"

void store_mark_file(struct store *store, int64_t file_id);

/* Its file goes too once no capture is left, and is otherwise read again by its next import. */
void store_mark_capture(struct store *store, int64_t capture_id);

/* Of int64_t: the tracks that marked captures have tables in. */
GArray *store_marked_track_ids(struct store *store);

void store_delete_marked(struct store *store);
