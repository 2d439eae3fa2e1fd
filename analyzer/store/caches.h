/* Where each cache is stored, and the version of the rules that filled it. */
#pragma once

#include "analyzer/model/frame.h"
#include "analyzer/store/store.h"

struct cache_tables {
	const char *name; /* of the cache, under which its version is stored */
	/* All the SQL tables that rebuilding it writes to. The first is empty if there is nothing to rebuild. */
	const char *tables[8];
};

extern const struct cache_tables summary_cache_tables;
extern const struct cache_tables cpu_cache_tables;
extern const struct cache_tables event_cache_tables;
struct cache_tables frame_cache_tables(const struct frame_kind *kind);

/* Returns UNKNOWN if no version was stored. */
int64_t store_cache_version(struct store *store, const struct cache_tables *cache);
void store_set_cache_version(struct store *store, const struct cache_tables *cache, int64_t version);

bool store_cache_is_empty(struct store *store, const struct cache_tables *cache);

/*
 * Hides the cache's tables behind temporary copies with the same names. From then on this store, and its views, read
 * and write the copies, so a reader can rebuild the cache without changing the file or copying the rest of it.
 */
void store_shadow_cache(struct store *store, const struct cache_tables *cache);
