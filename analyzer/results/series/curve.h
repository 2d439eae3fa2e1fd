/* Duration against percentile. Percentiles are in nines, which stretch the tail: 1 is p90, 2 is p99, 3 is p99.9. */
#pragma once

#include "analyzer/results/frames/app.h"

struct curve_point {
	double nines;
	double duration_ms;
};

struct curve {
	GArray *points; /* of struct curve_point, ascending; the last is the slowest frame */
	int64_t frames;
	double thin_nines; /* from here on, fewer than five frames are slower */
};

/* Returns the exact curve, from the duration of every row. */
struct curve curve_of_rows(const struct row_figures *rows);

/* Returns a curve with a step at each bucket's label. The first bucket is left out, unless it holds all frames. */
struct curve curve_of_histogram(const struct figures *figures);

void curve_clear(struct curve *curve);

/* Returns NAN outside the curve. */
double curve_duration_ms(const struct curve *curve, double nines);
