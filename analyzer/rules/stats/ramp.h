/* Tells a step from a ramp: values that are flat, then rise evenly for a while, and are then flat again. */
#pragma once

#include <stddef.h>

/* The least-squares fit of a ramp and a step together. */
struct ramp_fit {
	double step;        /* the rise at the step, beyond the ramp's */
	double step_spread; /* the variance of `step`, where that of one value is 1 */
	double gain;        /* the squared error that the ramp removes; 0 if none that rises fits */
	double squares;     /* the squared error that is left */
};

/*
 * The step lies just before `index`, which is neither 0 nor `count`. Every ramp that passes through it and spans at
 * least `shortest` values is tried, so the time is quadratic in `count`.
 */
struct ramp_fit fit_ramp_and_step(const double *values, size_t count, size_t index, size_t shortest);
