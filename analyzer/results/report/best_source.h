/* Several sources can count the same frames, and they are never added. This chooses the one that stands for an app. */
#pragma once

#include "analyzer/results/frames/app.h"

/* In place of `min_frames`, for a ranking. */
#define FULLEST_SOURCE UNKNOWN

/*
 * Returns the best source among the entries that have the labels of apps[index]. `apps` is in a report's order.
 * For a gate, that is the most detailed one that has `min_frames` or measurements, else the one with most frames.
 * With FULLEST_SOURCE, benchmarks are left out, an app's versions and windows are summed, and a less detailed source
 * needs twice the frames.
 */
enum source best_source(const GPtrArray *apps, guint index, int64_t min_frames);
