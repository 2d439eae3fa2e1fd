/* The time that several stretches cover together, where some may overlap. */
#pragma once

#include "analyzer/base/cleanup.h"
#include "analyzer/base/number.h"

struct time_stretch {
	int64_t clock; /* only stretches of one clock can overlap */
	int64_t start_ns;
	int64_t end_ns;
};

/* Reorders the array, of struct time_stretch. UNKNOWN if it is empty. */
int64_t time_covered_ns(GArray *stretches);
