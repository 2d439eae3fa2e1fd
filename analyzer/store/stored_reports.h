/* The packed report of each run that has one. See analyzer/results/stored/stored_report.h. */
#pragma once

#include "analyzer/base/span.h"
#include "analyzer/store/store.h"

/* The bytes are kept with a checksum that starts from `context`. */
void store_put_report(struct store *store, int64_t run_id, uint64_t context, struct span packed);

/* Returns NULL if the run has none, or one that is damaged or was put with another context. */
GBytes *store_fetch_report(struct store *store, int64_t run_id, uint64_t context);

void store_drop_report(struct store *store, int64_t run_id);

/* Drops those of the runs that have a marked file. Call it before store_delete_marked(). */
void store_drop_marked_reports(struct store *store);

/* A reader only hides them from itself, and leaves the file as it is. */
void store_drop_all_reports(struct store *store, bool is_reading);

/* These three read only as much of the run as the answer needs, so a small limit is cheap however large the run is. */
bool store_run_exceeds_bytes(struct store *store, int64_t run_id, int64_t file_bytes);
bool store_run_exceeds_rows(struct store *store, int64_t run_id, int64_t printed_rows);
bool store_run_exceeds_dumps(struct store *store, int64_t run_id, int64_t dumps);

/* Whether a trace explains any of the run's frames. */
bool store_run_has_causes(struct store *store, int64_t run_id);
