/* The mean, p95 and peak of a load, gathered one interval at a time. */
#pragma once

#include "analyzer/results/cpu/recording.h"

struct weighted_mean {
	double sum;
	double weight;
};

/* Values that are NAN are left out, here and below. */
static inline void weighted_mean_add(struct weighted_mean *mean, double value, double weight)
{
	if (isnan(value))
		return;
	mean->sum += value * weight;
	mean->weight += weight;
}

static inline double weighted_mean_of(const struct weighted_mean *mean)
{
	return mean->weight > 0 ? mean->sum / mean->weight : NAN;
}

struct load_meter {
	struct weighted_mean mean;
	GArray *values; /* NULL until there is one */
};

void load_meter_add(struct load_meter *meter, double value, double weight);

/* Returns the figures, and leaves the meter empty, with nothing to free. */
struct load_figures load_meter_finish(struct load_meter *meter);
