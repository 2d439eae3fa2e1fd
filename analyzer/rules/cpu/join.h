/* Joins files that were written side by side into one sequence of samples. */
#pragma once

#include "analyzer/rules/cpu/outline.h"

/* The samples of those files that hold the same kind of readings, and so follow each other in time. */
struct strand {
	GArray *samples; /* of int: snapshots of the outline, in order */
	unsigned parts;
	size_t file_count;
};

/* Fills the outline's samples. */
void join_strands(struct outline *outline, const struct strand *strands, size_t count);
