/* The synthetic lab that the simulation captures. docs/statistics.md describes the model. */
#pragma once

#include <glib.h>
#include <stdbool.h>

enum {
	MODEL_FRAMES = 600 /* in an iteration */
};

/* One scenario on one device, in one run. A field that is zero leaves the model as it is. */
struct scenario_model {
	int iterations;
	double speed;            /* multiplies every frame's time; it must be given */
	double extra_noise;      /* is added to the sigma of an iteration's own speed */
	double warm_up;          /* how much slower the first iteration is: 0.5 for half as slow again */
	double disturbance;      /* how much slower a disturbed iteration is */
	double disturbance_rate; /* of an iteration */
	double freeze_rate;      /* of a frame */
	bool has_rows;
};

/* Writes each iteration to PREFIX-ITERATION.txt. The folder must exist. */
void write_scenario(const char *prefix, const struct scenario_model *model, GRand *random);
