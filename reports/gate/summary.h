/* All the gates of a batch, one after the other. */
#pragma once

#include "analyzer/results/gate/budget_check.h"
#include "analyzer/results/gate/comparison.h"
#include "reports/gate/remarks.h"

/* Each may be NULL. */
struct gate_results {
	const struct budget_check *check;
	const struct comparison *comparison;
	const char *problem; /* what kept a gate from running */
};

/* The problem, and each gate that ran. False if there was nothing to tell. */
bool tell_gates(const struct page *page, const struct gate_results *gates, enum detail detail);
