/*
 * What reports need of a summary, packed into one column. SQLite's cost is per column, and reading the thirty that
 * this stands for took a seventh of a report.
 */
#pragma once

#include "analyzer/base/id_range.h"
#include "analyzer/rules/reconcile/period.h"
#include "analyzer/store/store.h"

void summary_cache_pack(const struct summary *summary, const struct period_place *place, GString *packed);

/* Appends a struct summary_head, with `capture` unset, for each summary that is not an echo (see struct summary). */
void store_load_summary_heads(struct store *store, struct id_range capture_ids, GStringChunk *strings, GArray *heads);

struct printed_summary {
	struct printed_profile printed;
	int64_t stats_since_ns;
	bool is_filtered;
};

/* Leaves everything unknown if there is no such summary. */
void store_fetch_summary(struct store *store, int64_t id, struct printed_summary *summary);
