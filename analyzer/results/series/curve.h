/* Duration against percentile. Percentiles are in nines, which widen the tail: 1 is p90, 2 is p99, 3 is p99.9. */
#pragma once

#include "analyzer/results/frames/app.h"

/* Converts a percent to nines. */
double nines_of(double percent);

enum curve_form {
	CURVE_WHOLE,    /* up to the slowest frame. A histogram gives a step at each bucket's label */
	CURVE_COMPARED, /* from p1 until one frame lies beyond. A histogram gives the estimates that a gate tests */
};

struct curve_point {
	double nines;
	double duration_ms;
};

struct curve {
	GArray *points; /* of struct curve_point, ascending */
	int64_t frames;
	double thin_nines; /* from here on, fewer than five frames are slower */
};

/*
 * An exact curve is from the duration of every row. Any other is from the headline's histogram, without the first
 * bucket, which has no lower bound. CURVE_WHOLE keeps that bucket if it holds all frames.
 */
struct curve curve_of(const struct app *app, bool is_exact, enum curve_form form);

void curve_clear(struct curve *curve);

static inline struct curve_point curve_point_at(const struct curve *curve, guint index)
{
	return g_array_index(curve->points, struct curve_point, index);
}

/* Returns NAN outside the curve. */
double curve_duration_ms(const struct curve *curve, double nines);
