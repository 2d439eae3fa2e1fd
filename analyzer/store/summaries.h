/* Blocks of counters, as printed. */
#pragma once

#include "analyzer/reconcile/period.h"
#include "analyzer/store/store.h"

int64_t store_add_summary(struct store *store, int64_t origin_id, const struct summary *summary,
			  const struct period_place *place, int64_t process_summary_id);

struct printed_summary {
	struct printed_profile printed;
	int64_t stats_since_ns;
	bool is_filtered;
};

/* Leaves everything unknown if there is no such summary. */
void store_fetch_summary(struct store *store, int64_t id, struct printed_summary *summary);

/* Appends struct summary_head, without origins, for all of the run's summaries but echoes. */
void store_load_summary_heads(struct store *store, int64_t run_id, GStringChunk *strings, GArray *heads);
