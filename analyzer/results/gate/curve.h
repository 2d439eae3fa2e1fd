/* An entry's durations by percentile, at points that are even on the axis of a percentile chart. */
#pragma once

#include "analyzer/results/gate/observation.h"

enum {
	CURVE_POINTS = 160
};

/* 1 for p90, 2 for p99, 3 for p99.9. */
double nines_of(double percent);

/* The curve ends where one slower frame is left, and leaves out what is below a histogram's resolution. */
struct percentile_curve {
	size_t count;
	double nines[CURVE_POINTS];
	double ms[CURVE_POINTS];
};

struct percentile_curve percentile_curve_of(const struct app *app, enum precision precision);
