/* Measures what the CPU did during a stretch of jank and in the smooth times. */
#pragma once

#include "analyzer/results/cpu/roles.h"
#include "analyzer/rules/causes/cpu.h"

struct interval_weight {
	guint interval;
	double weight; /* 0 leaves it out */
};

enum {
	MAX_RIVALS = 3
};

struct stretch_cpu {
	struct cpu_conditions during;
	struct cpu_conditions smooth;
	const struct cpu_cluster *cluster; /* the one that slowed down, or else the fastest; NULL without frequencies */
	struct rival rivals[MAX_RIVALS];   /* by how much busier */
	size_t rival_count;
	unsigned causes; /* a bit for each enum jank_cause that the figures point to */
};

/* Both lists are of struct interval_weight. */
struct stretch_cpu stretch_cpu_of(const struct app_roles *roles, const GArray *during, const GArray *smooth);
