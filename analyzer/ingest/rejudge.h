/*
 * Rebuilds what was derived under older rules, from the stored records alone. Each cache has a version of its own, so
 * a changed rule costs only the time to rebuild the caches that it fills.
 */
#pragma once

#include "analyzer/rules/jank/model.h"
#include "analyzer/store/store.h"

/* Every command that writes starts with this, since an outdated cache cannot be read. */
void rejudge_outdated(struct store *store);

/*
 * Rebuilds outdated caches for a command that only reads: they go to temporary tables, and the database stays as it is.
 * If `once` overrides any option that the files were imported with, all frames are judged again with it.
 */
void rejudge_for_reading(struct store *store, struct replay_overrides once);

/* Prepares a database that is merged into another. Only the names on its records matter; the rest is derived anew. */
void rejudge_for_merging(struct store *store);
