/* Binary search for a place, which bsearch() and GLib offer only for an exact match. */
#pragma once

#include "analyzer/base/cleanup.h"

/* The index of the first element whose int64_t at `offset` is at least `value`, in an array sorted by it. */
static inline guint first_at_least(const GArray *array, size_t offset, int64_t value)
{
	size_t element_size = g_array_get_element_size((GArray *)array);
	guint low = 0;
	for (guint high = array->len; low < high;) {
		guint middle = low + (high - low) / 2;
		if (G_STRUCT_MEMBER(int64_t, array->data + middle * element_size, offset) < value)
			low = middle + 1;
		else
			high = middle;
	}
	return low;
}
