/* A candidate against a baseline: each app, scenario and device paired, each metric tested, and one outcome. */
#pragma once

#include "analyzer/results/gate/verdicts.h"

struct comparison {
	const struct comparison_options *options;
	struct side *sides[ROLE_COUNT];
	GPtrArray *pairs;          /* of struct pair, in the baseline's order */
	GPtrArray *scenario_tests; /* of struct scenario_test */
	struct remarks remarks;
	size_t findings[FINDING_COUNT]; /* how many tests had each */
	size_t family_size;             /* the tests that were corrected together */
	enum gate_outcome outcome;
};

/* Borrows the sides and the options. Fails only for an unknown key or a failing store. */
struct comparison *comparison_build(struct side *baseline, struct side *candidate,
				    const struct comparison_options *options, GError **error);
void comparison_free(struct comparison *comparison);
DEFINE_AUTO_FREE(comparison, comparison_free)

/* mark_used_sections() for a side as the baseline, by whose labels margins are chosen. */
void mark_sections_of_side(GHashTable *used, const GArray *margins, const struct side *baseline);
