/*
 * Gives each boot of a window a track of its own. Nothing in a dump names its boot, so a dump first joins any track of
 * its window, and is moved here if the window's dumps contradict each other. All of the window's dumps are considered,
 * so the result does not depend on the order in which they were imported.
 */
#pragma once

#include "analyzer/store/store.h"

/* Splits the windows of these tracks (int64_t ids). Returns how many frames turned out to be in two tracks. */
int64_t split_windows_by_boot(struct store *store, const GArray *track_ids);
