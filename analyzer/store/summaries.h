/* Blocks of counters, as printed. Reports read them through summary_cache.h. */
#pragma once

#include "analyzer/store/summary_cache.h"

int64_t store_add_summary(struct store *store, int64_t capture_id, const struct summary *summary,
			  const struct period_place *place, int64_t process_summary_id);

struct stored_summary {
	int64_t id;
	int64_t process_summary_id;
	struct summary summary;
};

/* Summaries are visited as they were added, and in that order within a capture. No cache is read. */
typedef void summary_visitor(const struct stored_summary *stored, void *context);
void store_each_summary(struct store *store, struct id_range capture_ids, summary_visitor *visit, void *context);

/* Replaces what is derived from a summary. Its dumps keep their periods until store_refresh_dump_periods(). */
void store_refresh_summary(struct store *store, const struct stored_summary *stored, const struct period_place *place);
void store_refresh_dump_periods(struct store *store);
