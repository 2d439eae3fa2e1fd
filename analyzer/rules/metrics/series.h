/* A long list of times, packed to about three bytes each until its percentiles are wanted. */
#pragma once

#include "analyzer/rules/jank/profile.h"

/* All zero is an empty series. */
struct series {
	GString *packed;
	size_t count;
};

/* Ignores UNKNOWN. */
void series_add(struct series *series, int64_t value);

/* Of `count` values, in the order of adding. The caller frees it. */
int64_t *series_values(const struct series *series);

void series_clear(struct series *series);

/* The four usual percentiles of the values, which are reordered. */
void usual_percentiles(int64_t *values, size_t count, int64_t results[PERCENTILE_COUNT]);
