/* The device's own counters, each frame once. */
#pragma once

#include "analyzer/results/frames/entries.h"
#include "analyzer/rules/reconcile/gains.h"

/* Reconciles all summaries of the catalog's runs, and passes on the selected gains. The caller need not set `fetch`. */
void catalog_each_gain(const struct catalog *catalog, struct reconciler reconciler);

/* Adds the gains to the report's entries. Returns the set of ids (int64_t) of the dumps that are only baselines. */
GHashTable *add_counters(struct entries *entries, bool merges_like_device);
