/* The set of what a snapshot already holds. Whatever comes a second time starts the next snapshot. */
#pragma once

#include "analyzer/base/cleanup.h"

struct seen {
	GHashTable *keys;
};

static inline struct seen seen_new(void)
{
	return (struct seen){ g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL) };
}

static inline void seen_clear(struct seen *seen)
{
	g_hash_table_unref(seen->keys);
}

static inline void seen_reset(struct seen *seen)
{
	g_hash_table_remove_all(seen->keys);
}

static inline guint seen_count(const struct seen *seen)
{
	return g_hash_table_size(seen->keys);
}

/* Returns false if the key was in the set already. */
static inline bool seen_add(struct seen *seen, uint64_t key)
{
	return g_hash_table_add(seen->keys, g_memdup2(&key, sizeof key));
}
