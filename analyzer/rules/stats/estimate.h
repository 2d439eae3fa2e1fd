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
 * That estimate takes the frames of a bucket to be spread evenly. Steady frames crowd at one edge instead, which the
 * neighbouring buckets betray. This says how wrong the estimate may then be.
 */
struct blur estimate_blur(const struct histogram *histogram, enum histogram_kind kind, double percent);

/* For a percentile that is known only by the label of its bucket. */
struct blur label_blur(enum histogram_kind kind, double label_ms);

/* The inner bound of the first bucket: nothing faster can be told apart. */
double resolution_ms(enum histogram_kind kind);
