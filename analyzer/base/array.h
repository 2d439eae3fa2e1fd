/* What GLib's arrays lack: typed loops, sorting by a member, and a list of the few highest. */
#pragma once

#include "analyzer/base/cleanup.h"

/* The index lives in an outer loop that runs once, since a `for` declares one type only. `break` leaves both. */
/* NOLINTBEGIN(bugprone-macro-parentheses): a type and a declared name cannot stand in brackets */
#define FOR_EACH_AT(type, item, array, address) \
	for (guint item##_index = 0, item##_once = 1; item##_once; item##_once = 0) \
		for (type * item; item##_index < (array)->len && (item = (address), true); item##_index++)
/* NOLINTEND(bugprone-macro-parentheses) */

/* FOR_EACH(const struct fact, fact, facts) points `fact` at each element of a GArray in turn. */
#define FOR_EACH(type, item, array) FOR_EACH_AT(type, item, array, &g_array_index(array, type, item##_index))

/* The same for what a GPtrArray points at. */
#define FOR_EACH_POINTER(type, item, array) FOR_EACH_AT(type, item, array, (array)->pdata[item##_index])

/* `clear` is called with the address of each element that leaves the array. */
GArray *array_new_with_clear(guint element_size, GDestroyNotify clear);

/* g_array_unref() as a GDestroyNotify, for a container of arrays. */
void array_release(void *array);

/* It does not compile for a member of another type. A uint64_t is for hashes, whose order does not matter. */
#define INT64_OFFSET(type, member) \
	_Generic(((type *)0)->member, int64_t : offsetof(type, member), uint64_t : offsetof(type, member))

/* These sort a GArray by one or two of its elements' int64_t members, lowest first. Equal elements keep their order. */
#define SORT_BY(array, type, member) SORT_BY_TWO(array, type, member, member)
#define SORT_BY_TWO(array, type, first, second) \
	sort_by_offsets(array, INT64_OFFSET(type, first), INT64_OFFSET(type, second))
void sort_by_offsets(GArray *array, size_t first, size_t second);

/* For a GArray of int64_t. */
#define sort_integers(array) sort_by_offsets(array, 0, 0)

/*
 * Puts `item` into the C array `list`, which holds `count` items with the highest `key` first. If the list is full, the
 * lowest drops out. Among equals, the one that came first stays ahead.
 */
#define KEEP_HIGHEST(list, count, item, key) \
	do { \
		size_t place_ = (count); \
		for (; place_ > 0 && (list)[place_ - 1].key < (item).key; place_--) \
			if (place_ < G_N_ELEMENTS(list)) \
				(list)[place_] = (list)[place_ - 1]; \
		if (place_ < G_N_ELEMENTS(list)) \
			(list)[place_] = (item); \
		(count) = MIN((count) + 1, G_N_ELEMENTS(list)); \
	} while (0)
