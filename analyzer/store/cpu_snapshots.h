/* CPU snapshots as they were read, and the recordings that their files belong to. */
#pragma once

#include "analyzer/model/cpu_snapshot.h"
#include "analyzer/store/store.h"

/* Adds the capture to the recording of its folder and labels, and marks the recording as stale. */
void store_join_recording(struct store *store, int64_t capture_id, enum cpu_source source, const char *folder);

void store_add_snapshot(struct store *store, int64_t capture_id, const struct cpu_snapshot *snapshot);

typedef void snapshot_visitor(int64_t id, const struct cpu_snapshot *snapshot, void *context);

/* Visits the capture's snapshots exactly as the sink was given them, and in that order. */
void store_each_snapshot(struct store *store, int64_t capture_id, snapshot_visitor *visit, void *context);

/* Replaces the draft's content by the stored snapshot. Returns false on failure. */
bool store_fetch_snapshot(struct store *store, int64_t id, struct snapshot_draft *draft);

void store_mark_all_recordings_stale(struct store *store);

/* Returns an array of int64_t. */
GArray *store_stale_recording_ids(struct store *store);

enum cpu_source store_recording_source(struct store *store, int64_t recording_id);

struct recording_member {
	int64_t capture_id;
	const char *location;
	uint64_t digest;
	int64_t cores; /* as the user gave it, or else as the file or its bugreport states it */
};

/* Returns an unordered array of struct recording_member. */
GArray *store_load_recording_members(struct store *store, int64_t recording_id, GStringChunk *strings);
