/* What GLib's arrays lack: typed loops, sorting by a member, and a list of the few highest. */
#pragma once

#include "analyzer/base/cleanup.h"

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
