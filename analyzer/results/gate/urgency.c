#include "analyzer/results/gate/urgency.h"

#include <math.h>

enum urgency outcome_urgency(enum gate_outcome outcome)
{
	static const enum urgency urgencies[] = {
		[GATE_PASSED] = URGENCY_NONE, [GATE_INCOMPLETE] = URGENCY_INCOMPLETE, [GATE_FAILED] = URGENCY_FAILED
	};
	return urgencies[outcome];
}

enum urgency pair_urgency(const struct pair *pair)
{
	return pair->outcome == GATE_PASSED && pair_flagged(pair) ? URGENCY_SUSPECT : outcome_urgency(pair->outcome);
}

const struct metric_test *pair_telling_test(const struct pair *pair)
{
	return pair_flagged(pair) ?: pair_clearest(pair, FINDING_IMPROVED);
}

const struct app_key *pair_subject(const struct pair *pair)
{
	const struct app_key *baseline = pair_key(pair, BASELINE);
	const struct app_key *candidate = pair->members[CANDIDATE] ? pair_key(pair, CANDIDATE) : baseline;
	return g_strcmp0(baseline->labels.values[LABEL_SCENARIO], candidate->labels.values[LABEL_SCENARIO]) == 0
		       ? candidate
		       : baseline;
}

static double margins_worse(const struct pair *pair)
{
	const struct metric_test *test = pair_flagged(pair);
	return test ? fmax(0, test->difference.distance / test->difference.margin) : 0;
}

int pair_urgency_compare(const struct pair *a, const struct pair *b)
{
	return compare_i64(pair_urgency(b), pair_urgency(a))
		       ?: (margins_worse(a) < margins_worse(b)) - (margins_worse(a) > margins_worse(b));
}

static int by_urgency(const void *a, const void *b)
{
	return pair_urgency_compare(*(const struct pair *const *)a, *(const struct pair *const *)b);
}

GPtrArray *pairs_by_urgency(const struct comparison *comparison)
{
	GPtrArray *pairs = g_ptr_array_new();
	g_ptr_array_extend(pairs, comparison->pairs, NULL, NULL);
	g_ptr_array_sort(pairs, by_urgency);
	return pairs;
}
