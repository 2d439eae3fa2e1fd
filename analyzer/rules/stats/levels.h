/* Divides one value per run into segments that are each flat or a slope, and learns the noise between the runs. */
#pragma once

#include "analyzer/rules/stats/difference.h"

/*
 * Returns the noise of at least two values, from the differences between neighbours, which steps and slopes hardly
 * touch. Sets `stand_ins[i]` to i, or to a neighbour if that value stands far from both of its own. Where that is
 * common it is the noise, and no value has a stand-in.
 */
struct variance_estimate learn_noise(const double *values, size_t count, double least_variance, size_t *stand_ins);

/* The last segment of the best division of the values before some end. */
struct division {
	size_t first;
	bool is_slope;
	double squares; /* the squared error about its level or slope */
	double cost;    /* of the whole division */
};

/*
 * Returns `count` + 1 divisions, one for each end, so the others are found by following `first`. They minimise the
 * squared error plus `step_cost` for each segment. A segment has a bounded length, which makes the time linear.
 */
struct division *divide_into_levels(const double *values, size_t count, double step_cost);
