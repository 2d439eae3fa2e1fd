/* Percentiles from a histogram, finer than the bucket labels that a device prints. */
#pragma once

#include "analyzer/rules/jank/histogram.h"
#include "analyzer/rules/stats/test_scale.h"

/*
 * Interpolates within the bucket. The first and the last are open-ended, so a percentile there reads as their inner
 * bound, which can understate a change but never invent one. NAN for an empty histogram.
 */
double estimate_percentile_ms(const struct histogram *histogram, enum histogram_kind kind, double percent);

/*
 * Returns how wrong estimate_percentile_ms() may be. It takes a bucket's frames to be spread evenly, but steady frames
 * crowd at one edge, which shows in the counts of the neighbouring buckets.
 */
struct blur estimate_blur(const struct histogram *histogram, enum histogram_kind kind, double percent);

/* Returns the blur of a percentile that is known only by the label of its bucket. */
struct blur label_blur(enum histogram_kind kind, double label_ms);

/* The inner bound of the first bucket: nothing faster can be told apart. */
double resolution_ms(enum histogram_kind kind);
