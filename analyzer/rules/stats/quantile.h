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

/* This needs at least one value, and reorders them. */
int64_t value_at_place(int64_t *values, size_t count, struct rank_place place);

/* The two steps of exact_percentiles(), for a caller that keeps only some values. Free the places with g_free(). */
struct rank_place *rank_places_of(const double *percents, size_t percent_count, size_t count);
void values_at_places(int64_t *values, size_t count, const struct rank_place *places, size_t place_count,
		      int64_t *results);
