/* Which metrics of a pair are gated and which only reported, and each one's difference. */
#pragma once

#include "analyzer/results/gate/pair.h"

/*
 * `gated` holds the struct quantity that the user named, or none for the default gate. A gated test that is left as
 * FINDING_NOT_GATED is ready to be judged; for any other, the pair's remarks say what is missing.
 */
void add_metric_tests(struct pair *pair, const struct comparison_options *options, const GArray *gated,
		      bool is_comparable);
