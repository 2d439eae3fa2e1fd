/* After a failed gate, the entries that deserve a reader's time are those that failed, and not the jankiest. */
#pragma once

#include "analyzer/results/gate/budget_check.h"
#include "analyzer/results/gate/comparison.h"
#include "analyzer/results/report/ranking.h"

/* As ranking_of(), but the featured entries start with those that failed, the worst first. Either gate may be NULL. */
struct ranking ranking_after_gates(const struct report *report, const struct comparison *comparison,
				   const struct budget_check *check);
