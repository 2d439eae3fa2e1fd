/* Compares what the CPU did during a stretch of jank with the smooth times, and names what stands out. */
#pragma once

#include "analyzer/results/cpu/app.h"
#include "analyzer/results/cpu/roles.h"

struct interval_weight {
	guint interval;
	double weight; /* 0 leaves it out */
};

/* Both lists are of struct interval_weight. Fills the conditions, the cluster, the rivals and the causes. */
void weigh_causes(struct jank_stretch *stretch, const struct app_roles *roles, const GArray *during,
		  const GArray *smooth);
