/*
 * An import whose files are stored on a second thread while the next ones are read. The ingest gets the same calls in
 * the same order with or without that thread, so the result cannot depend on it. The functions mirror ingest.h.
 */
#pragma once

#include "analyzer/ingest/ingest.h"

struct pipeline;

/* Borrows the store and its ingest, which the caller may touch only right after pipeline_drain(). */
struct pipeline *pipeline_new(struct store *store, struct ingest *ingest, bool may_use_thread);
void pipeline_free(struct pipeline *pipeline);
DEFINE_AUTO_FREE(pipeline, pipeline_free)

/* The incoming file is copied. A failure may be that of an earlier file. */
bool pipeline_open_file(struct pipeline *pipeline, const struct incoming_file *incoming, GError **error);

int64_t pipeline_stored_size(const struct pipeline *pipeline);

/* Call this only if pipeline_stored_size() is known. */
bool pipeline_skip_unchanged(struct pipeline *pipeline, struct file_content content);

struct sink *pipeline_begin_records(struct pipeline *pipeline);
bool pipeline_has_records(const struct pipeline *pipeline);
void pipeline_end_records(struct pipeline *pipeline, struct file_content content, uint64_t prefix_digest);

/* Waits until everything is stored. */
bool pipeline_drain(struct pipeline *pipeline, GError **error);
