/*
 * Gives each boot of a window a track of its own. Nothing in a dump names its boot, so a dump first joins a track of
 * its window, and this then moves it if the window's dumps contradict each other. It looks at all of those dumps, so
 * the result does not depend on the order in which they came.
 */
#pragma once

#include "analyzer/store/store.h"

/* Treats the window of each of these tracks (of int64_t) once. Returns how many frames two tracks both held. */
int64_t split_windows_by_boot(struct store *store, const GArray *track_ids);
