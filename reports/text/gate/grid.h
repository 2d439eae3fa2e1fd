/* The verdicts of a comparison and of a budget as one table of scenarios by devices. */
#pragma once

#include "analyzer/results/gate/budget_check.h"
#include "analyzer/results/gate/comparison.h"
#include "reports/page/page.h"

/* Either gate may be NULL. The worst scenarios come first. A large grid is cut, and a sentence says what it lacks. */
void tell_grid(const struct page *page, const struct comparison *comparison, const struct budget_check *check);
