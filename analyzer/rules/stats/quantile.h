/* Exact percentiles, interpolated between neighbouring ranks as NumPy and Macrobenchmark do. */
#pragma once

#include "analyzer/base/cleanup.h"
#include "analyzer/base/number.h"

/* Returns UNKNOWN if there are no values. It takes linear time, and reorders the values. */
int64_t exact_percentile(int64_t *values, size_t count, double percent);

/* Computes several percentiles. The percents must ascend, since each narrows the search for the next. */
void exact_percentiles(int64_t *values, size_t count, const double *percents, size_t percent_count, int64_t *results);

/* A place among sorted values: a fraction of the way from one to the next. */
struct rank_place {
	size_t rank;
	double fraction;
};

/* These two need at least one value. The second reorders them. */
struct rank_place rank_place_of(double percent, size_t count);
int64_t value_at_place(int64_t *values, size_t count, struct rank_place place);
