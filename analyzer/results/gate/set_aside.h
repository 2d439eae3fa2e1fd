/* Sets a pair's warm-ups and disturbed iterations aside, and says which they were. */
#pragma once

#include "analyzer/results/gate/pair.h"

/* Makes a testable test again without them. `data` are those that its values were kept from. */
void set_aside_odd_iterations(const struct pair *pair, struct metric_test *test,
			      const struct datum *const data[ROLE_COUNT], const struct comparison_options *options);

/* Needs all the pair's tests. */
void remark_on_odd_iterations(struct pair *pair);
