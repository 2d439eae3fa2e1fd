#include "analyzer/results/gate/pair.h"

#include <math.h>

enum {
	FIRST_RUN_ITERATIONS = 5,
	RERUN_ITERATIONS = 10,
};

const char *role_name(enum role role)
{
	return role == BASELINE ? "baseline" : "candidate";
}

const char *role_title(enum role role)
{
	return role == BASELINE ? "Baseline" : "Candidate";
}

static double least_p(const struct metric_test *test)
{
	return fmin(test->difference.p_worse, test->difference.p_better);
}

const struct metric_test *pair_clearest(const struct pair *pair, enum finding finding)
{
	const struct metric_test *clearest = NULL;
	FOR_EACH_POINTER(const struct metric_test, test, pair->tests)
		if (test->difference.finding == finding && (!clearest || least_p(test) < least_p(clearest)))
			clearest = test;
	return clearest;
}

const struct metric_test *pair_flagged(const struct pair *pair)
{
	return pair_clearest(pair, FINDING_REGRESSED) ?: pair_clearest(pair, FINDING_SUSPECT);
}

int64_t pair_rerun_iterations(const struct pair *pair)
{
	return pair_flagged(pair) ? RERUN_ITERATIONS : pair->outcome == GATE_INCOMPLETE ? FIRST_RUN_ITERATIONS : 0;
}
