/* Assembled CPU recordings, as reports read them. */
#pragma once

#include "analyzer/base/id_range.h"
#include "analyzer/rules/cpu/sample.h"
#include "analyzer/store/files.h"

struct stored_recording {
	int64_t id;
	int64_t capture_id;
	enum cpu_source source;
	const char *name;
	int64_t cores;
	int64_t unplaced_snapshots;
};

/* Appends a struct stored_recording for each of the run's recordings. */
void store_load_recordings(struct store *store, int64_t run_id, GStringChunk *strings, GArray *recordings);

/* Returns an array of struct core_topology, ordered by core. */
GArray *store_load_topology(struct store *store, int64_t recording_id);

/* Returns an array of struct cpu_task, ordered by number. */
GArray *store_load_cpu_tasks(struct store *store, int64_t recording_id, GStringChunk *strings);

/* The sample has only its flags, times and figures; `loads` is the cache of its cores and tasks. */
typedef void cpu_sample_visitor(const struct cpu_sample *sample, struct span loads, void *context);

void store_each_cpu_sample(struct store *store, int64_t recording_id, cpu_sample_visitor *visit, void *context);

typedef void anchor_visitor(int64_t capture_id, const struct clock_anchor *anchor, void *context);
void store_each_anchor(struct store *store, struct id_range capture_ids, anchor_visitor *visit, void *context);
