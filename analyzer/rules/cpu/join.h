/* Joins files that were written side by side into one series of samples. */
#pragma once

#include "analyzer/rules/cpu/outline.h"

/* The samples of files that hold the same kind of readings. */
struct strand {
	GArray *samples; /* of int: snapshots of the outline, in order */
	unsigned parts;
	size_t file_count;
};

/* Fills the outline's samples. */
void join_strands(struct outline *outline, const struct strand *strands, size_t count);
