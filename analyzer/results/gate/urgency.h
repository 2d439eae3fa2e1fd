/* The order in which a gate's results deserve a reader's time. */
#pragma once

#include "analyzer/results/gate/comparison.h"

enum urgency {
	URGENCY_NONE,
	URGENCY_SUSPECT,
	URGENCY_INCOMPLETE,
	URGENCY_FAILED,
};

enum urgency outcome_urgency(enum gate_outcome outcome);
enum urgency pair_urgency(const struct pair *pair);

/* Returns the test that a pair is known by: the flagged one, or else the clearest improvement, or NULL. */
const struct metric_test *pair_telling_test(const struct pair *pair);

/*
 * Returns the key that names the pair: the candidate's, whose phone may stand in for the baseline's, unless it is
 * missing or is a variant of the baseline's scenario.
 */
const struct app_key *pair_subject(const struct pair *pair);

/* Sorts the more urgent pair first. Among flagged ones, that is the one which is more margins worse. */
int pair_urgency_compare(const struct pair *a, const struct pair *b);

/* Returns the pairs in that order. */
GPtrArray *pairs_by_urgency(const struct comparison *comparison);
