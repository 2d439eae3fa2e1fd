/* The device's own counters, each frame once. */
#pragma once

#include "analyzer/results/frames/entries.h"
#include "analyzer/rules/reconcile/gains.h"

/* Which summaries are read at all. No counting period spans two devices, sources or versions. */
struct summary_scope {
	const GArray *capture_ranges; /* of struct id_range: with any capture, all of its device */
	enum source source;           /* SOURCE_COUNT for any */
	int64_t version_code;         /* UNKNOWN for any */
};

#define ALL_SUMMARIES_OF(catalog) ((struct summary_scope){ (catalog)->capture_ranges, SOURCE_COUNT, UNKNOWN })

/* Reconciles all summaries of the catalog's runs, and passes on the selected gains. The caller need not set `fetch`. */
void catalog_each_gain(const struct catalog *catalog, struct reconciler reconciler);

/* Adds the gains to the report's entries. Returns the set of ids (int64_t) of the dumps that are only baselines. */
GHashTable *add_counters(struct entries *entries, const struct summary_scope *scope, bool merges_like_device);
