/* Sets a pair's warm-ups and disturbed iterations aside, and says which they were. */
#pragma once

#include "analyzer/results/gate/pair.h"

/* Makes each gated test again without them. Call it before the tests are judged. */
void set_aside_odd_iterations(struct pair *pair, const struct comparison_options *options);
