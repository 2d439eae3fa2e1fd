/* Judges the gated tests of all pairs together, on each device and across devices. */
#pragma once

#include "analyzer/results/gate/pair.h"

/* One metric of one app and scenario, over all its devices. */
struct scenario_test {
	GPtrArray *pairs;        /* of struct pair, one for each device */
	struct metric_test test; /* it has no data of its own */
};

/* Sets the finding of each test that is ready, and counts those. Returns an array of struct scenario_test. */
GPtrArray *judge_pairs(const GPtrArray *pairs, size_t *judged_count);
