/* Small helpers that the CPU parsers share: a set that is emptied at each snapshot, and names kept as valid text. */
#pragma once

#include "analyzer/base/names.h"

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

/* False if it was there already. */
static inline bool seen_add(struct seen *seen, uint64_t key)
{
	return g_hash_table_add(seen->keys, g_memdup2(&key, sizeof key));
}

static inline const char *keep_name(GStringChunk *strings, struct span bytes)
{
	if (g_utf8_validate_len(bytes.data, bytes.size, NULL))
		return g_string_chunk_insert_len(strings, bytes.data, (gssize)bytes.size);
	g_autofree char *name = name_from_bytes(bytes);
	return g_string_chunk_insert(strings, name);
}
