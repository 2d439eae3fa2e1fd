/* Integers that may be unknown, and arithmetic that is defined for every value a capture can hold. */
#pragma once

#include <inttypes.h>
#include <stdbool.h>

/* An unknown integer: NULL in SQL, null in JSON and n/a in text. An unknown double is NAN. */
#define UNKNOWN INT64_MIN

#define NS_PER_US INT64_C(1000)
#define NS_PER_MS INT64_C(1000000)
#define NS_PER_S INT64_C(1000000000)
#define MS_PER_DAY INT64_C(86400000)

/* No clock reaches this (73 years in ns), and sums of three smaller values cannot overflow. */
#define PLAUSIBLE_LIMIT (INT64_C(1) << 61)

static inline bool is_known(int64_t value)
{
	return value != UNKNOWN;
}

static inline bool is_plausible(int64_t value)
{
	return value > -PLAUSIBLE_LIMIT && value < PLAUSIBLE_LIMIT;
}

static inline int64_t known_or(int64_t value, int64_t fallback)
{
	return is_known(value) ? value : fallback;
}

/* These wrap on overflow, as the device's arithmetic does. A frame's cells can be as large as 2^63 - 1. */
static inline int64_t wrapping_add(int64_t a, int64_t b)
{
	return (int64_t)((uint64_t)a + (uint64_t)b);
}

static inline int64_t wrapping_sub(int64_t a, int64_t b)
{
	return (int64_t)((uint64_t)a - (uint64_t)b);
}

/* Returns INT64_MAX on overflow. Neither value may be negative. */
static inline int64_t saturating_add(int64_t a, int64_t b)
{
	int64_t sum;
	return __builtin_add_overflow(a, b, &sum) ? INT64_MAX : sum;
}

static inline int compare_i64(int64_t a, int64_t b)
{
	return (a > b) - (a < b);
}

/* The same for qsort() and binary searches. */
static inline int compare_i64_at(const void *a, const void *b)
{
	return compare_i64(*(const int64_t *)a, *(const int64_t *)b);
}

static inline double ns_to_ms(int64_t ns)
{
	return (double)ns / (double)NS_PER_MS;
}

static inline double ns_to_s(int64_t ns)
{
	return (double)ns / (double)NS_PER_S;
}
