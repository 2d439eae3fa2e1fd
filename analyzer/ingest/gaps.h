/* Frames that the device counted between two dumps, but had overwritten by the second. */
#pragma once

#include "analyzer/model/track.h"
#include "analyzer/store/store.h"

/* Recounts the lost frames of the track's dumps within that time, and of the first dump after it. */
void update_lost_frames(struct store *store, const struct track *track, int64_t from_ns, int64_t to_ns);
