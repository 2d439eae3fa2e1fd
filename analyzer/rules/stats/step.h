/* Where a series of one value per run moved to a new level and stayed there. docs/statistics.md states the method. */
#pragma once

#include "analyzer/rules/stats/test_scale.h"

#include <glib.h>

enum {
	STEP_WINDOW = 5,     /* runs on either side that are looked at */
	MIN_RUNS_BEFORE = 3, /* the fewest runs before a step */
	MIN_RUNS_AFTER = 2,
};

struct step {
	size_t index; /* of the first run at the new level */
	struct moments before;
	struct moments after;
	double change; /* in percent, points or the metric's unit */
	double adjusted_p;
	bool is_worse;
};

/* Returns an array of struct step, in order. Call test_scale_fit() on the data first. */
GArray *find_steps(const struct test_scale *test_scale, const struct datum *data, size_t count);
