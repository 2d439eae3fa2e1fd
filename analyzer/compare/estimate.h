/* Percentiles from a histogram, finer than the bucket labels that a device prints. */
#pragma once

#include "analyzer/jank/histogram.h"

/*
 * Interpolates within the bucket. The first and the last are open-ended, so a percentile there reads as their inner
 * bound, which can understate a change but never invent one. NAN for an empty histogram.
 */
double estimate_percentile_ms(const struct histogram *histogram, enum histogram_kind kind, double percent);

/* The inner bound of the first bucket: nothing faster can be told apart. */
double resolution_ms(enum histogram_kind kind);
