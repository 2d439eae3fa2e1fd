/*
 * Exact percentiles of values that can be read twice. The first pass counts the values in bins, and the second keeps
 * only those in the bins of the wanted ranks. That is a few percent of them, which saves memory.
 */
#pragma once

#include "analyzer/rules/stats/quantile.h"

enum {
	TWO_PASS_STEP_BITS = 6, /* 64 bins from one power of two to the next */
	TWO_PASS_BIN_COUNT = 64 << TWO_PASS_STEP_BITS,
};

/* The struct starts as all zeros. It takes fewer than 2^32 values. */
struct two_pass_percentiles {
	uint32_t counts[TWO_PASS_BIN_COUNT];
	bool is_wanted[TWO_PASS_BIN_COUNT];
	size_t total;
	struct rank_place *places; /* of the percentiles, among the values kept */
	size_t place_count;
	int64_t *kept;
	size_t kept_count;
};

/* The value must not be negative. */
static inline unsigned two_pass_bin_of(int64_t value)
{
	unsigned shift = 63 - TWO_PASS_STEP_BITS - (unsigned)__builtin_clzll((uint64_t)value | 1 << TWO_PASS_STEP_BITS);
	return (shift << TWO_PASS_STEP_BITS) + (unsigned)(value >> shift);
}

static inline void two_pass_count(struct two_pass_percentiles *passes, int64_t value)
{
	passes->counts[two_pass_bin_of(value)]++;
	passes->total++;
}

/* The percents must be in ascending order. */
void two_pass_begin_second_pass(struct two_pass_percentiles *passes, const double *percents, size_t count);

/* Takes the same values as two_pass_count() did, in any order. */
static inline void two_pass_keep(struct two_pass_percentiles *passes, int64_t value)
{
	if (passes->is_wanted[two_pass_bin_of(value)])
		passes->kept[passes->kept_count++] = value;
}

/* Gives what exact_percentiles() would, and frees what was kept. */
void two_pass_finish(struct two_pass_percentiles *passes, int64_t *results);
