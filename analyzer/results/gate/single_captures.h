/* One capture a side gives no verdict, but that is a quick look and no fault, so it is told calmly. */
#pragma once

#include "analyzer/results/gate/comparison.h"

/* Whether each side has one iteration, and the verdict lacks nothing but more of the same. */
bool pair_is_of_single_captures(const struct pair *pair);

/* Whether that holds for every pair, and nothing else is amiss. */
bool comparison_is_of_single_captures(const struct comparison *comparison);
