/* Consecutive ids. An import numbers its records in order, so a few ranges cover a run, and each reads as one scan. */
#pragma once

#include "analyzer/base/cleanup.h"

struct id_range {
	int64_t first_id;
	int64_t count;
};

#define ALL_IDS ((struct id_range){ 0, INT64_MAX })

/* Extends the last range of an array of struct id_range if the id follows it, and else starts another. */
static inline void id_ranges_add(GArray *ranges, int64_t id)
{
	struct id_range *last = ranges->len ? &g_array_index(ranges, struct id_range, ranges->len - 1) : NULL;
	if (last && last->first_id + last->count == id)
		last->count++;
	else
		g_array_append_vals(ranges, &(struct id_range){ id, 1 }, 1);
}
