/* The gates' results as JUnit XML: a test case for each app, scenario and device. It holds no times, so it is
 * repeatable. */
#pragma once

#include "analyzer/results/gate/budget_check.h"
#include "analyzer/results/gate/comparison.h"

#include <stdio.h>

/* Each may be NULL. */
struct gate_results {
	const struct budget_check *check;
	const struct comparison *comparison;
	const char *problem; /* what kept a gate from running */
};

/* What could not be judged is an error, never a skipped test: those count as passing. */
void write_junit(FILE *out, const struct gate_results *results);
