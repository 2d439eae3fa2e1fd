/* A long list of times, packed to about three bytes each until its percentiles are wanted. */
#pragma once

#include "analyzer/rules/jank/profile.h"

/* All zero is an empty list. */
struct packed_times {
	GString *packed;
	size_t count;
};

/* Ignores UNKNOWN. */
void packed_times_add(struct packed_times *times, int64_t value);

/* Returns the `count` values in the order in which they were added. The caller frees the array. */
int64_t *packed_times_values(const struct packed_times *times);

void packed_times_clear(struct packed_times *times);

/* The four usual percentiles of the values, which are reordered. */
void usual_percentiles(int64_t *values, size_t count, int64_t results[PERCENTILE_COUNT]);
