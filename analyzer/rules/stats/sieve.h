/*
 * The usual percentiles, exactly, of values that can be gone through twice. The first pass counts them in bins, and
 * the second keeps only those in the bins of the wanted ranks: a few percent of them, and not 8 bytes of each.
 */
#pragma once

#include "analyzer/rules/jank/profile.h"

enum {
	SIEVE_STEP_BITS = 6, /* 64 bins from one power of two to the next */
	SIEVE_BIN_COUNT = 64 << SIEVE_STEP_BITS,
};

/* Starts as all zero. */
struct sieve {
	size_t counts[SIEVE_BIN_COUNT];
	bool is_wanted[SIEVE_BIN_COUNT];
	size_t total;
	size_t kept_ranks[PERCENTILE_COUNT]; /* of each percentile's lower neighbour, among the values kept */
	int64_t *kept;
	size_t kept_count;
};

/* Values are not negative. */
static inline unsigned sieve_bin_of(int64_t value)
{
	unsigned shift = 63 - SIEVE_STEP_BITS - (unsigned)__builtin_clzll((uint64_t)value | 1 << SIEVE_STEP_BITS);
	return (shift << SIEVE_STEP_BITS) + (unsigned)(value >> shift);
}

static inline void sieve_count(struct sieve *sieve, int64_t value)
{
	sieve->counts[sieve_bin_of(value)]++;
}

void sieve_begin_second_pass(struct sieve *sieve);

/* Takes the same values as sieve_count() did, in any order. */
static inline void sieve_sift(struct sieve *sieve, int64_t value)
{
	if (sieve->is_wanted[sieve_bin_of(value)])
		sieve->kept[sieve->kept_count++] = value;
}

/* Gives what usual_percentiles() would, and frees what was kept. */
void sieve_finish(struct sieve *sieve, int64_t results[PERCENTILE_COUNT]);
