/*
 * Puts CPU samples on the frames' clock. Samples are timed on the boot clock, which runs on while the device sleeps,
 * and frames on the monotonic clock, which does not. Each gfxinfo dump prints both, and so gives the time slept.
 */
#pragma once

#include "analyzer/results/cpu.h"

/* The files that may hold anchors, by their labels. */
struct anchor_index;

struct anchor_index *anchor_index_new(const struct catalog *catalog);
void anchor_index_free(struct anchor_index *index);
DEFINE_AUTO_FREE(anchor_index, anchor_index_free)

/* Nothing names a boot, so a shared folder is the best sign that two captures are of the same one. */
bool paths_share_folder(const char *a, const char *b);

/* Fills its alignment, and the start and end of its intervals. */
void align_recording(struct cpu_recording *recording, const struct anchor_index *index);
