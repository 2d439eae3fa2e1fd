/* A load as a percent of one core and of the machine. Either is NAN where it is unknown. */
#pragma once

#include <math.h>

struct cpu_share {
	double core_pct;
	double machine_pct;
};

#define NO_SHARE ((struct cpu_share){ NAN, NAN })

/* Adds two loads. NAN counts as 0, unless both are NAN. */
static inline double sum_of_loads(double sum, double value)
{
	return isnan(sum) ? value : isnan(value) ? sum : sum + value;
}

/* The core percent, or the machine percent where the cores are not known. */
static inline double cpu_share_rank(struct cpu_share share)
{
	return isnan(share.core_pct) ? share.machine_pct : share.core_pct;
}

static inline void cpu_share_add(struct cpu_share *sum, double core_pct, double machine_pct, double weight)
{
	sum->core_pct = sum_of_loads(sum->core_pct, core_pct * weight);
	sum->machine_pct = sum_of_loads(sum->machine_pct, machine_pct * weight);
}
