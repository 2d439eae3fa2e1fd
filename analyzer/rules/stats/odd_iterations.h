/*
 * Iterations that stand apart from their side: a warm-up, or one that something disturbed. One of them widens the
 * bounds so much that a real regression passes, so it is set aside. docs/statistics.md states the method.
 */
#pragma once

#include "analyzer/rules/stats/difference.h"

enum standing {
	STANDING_USUAL,
	STANDING_FAR,       /* far from the rest, but tested with them */
	STANDING_WARM_UP,   /* set aside */
	STANDING_DISTURBED, /* set aside */
};

static inline bool standing_is_set_aside(enum standing standing)
{
	return standing >= STANDING_WARM_UP;
}

/* One side's values of a metric. The three arrays have `count` elements, which is at least one. */
struct iterations {
	const struct datum *data;
	const bool *is_first;     /* of its run, so that it may be a warm-up */
	enum standing *standings; /* the result */
	size_t count;
};

/* Which iterations of a metric may be set aside. */
enum leniency {
	SETS_ASIDE_NONE,     /* for a count: an iteration with events stands apart, and is what the metric looks for */
	SETS_ASIDE_WARM_UPS, /* for a metric that a few frames decide, where a far value is no sign of a disturbance */
	SETS_ASIDE_ANY,
};

/* As difference_of(), without the iterations that it sets aside. */
struct difference steady_difference_of(struct test_scale test_scale, const struct iterations sides[ROLE_COUNT],
				       enum leniency leniency, bool tests_whole_margin);
