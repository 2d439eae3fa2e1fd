/*
 * An import whose files are stored on a second thread while the next ones are read, the large ones on threads of their
 * own. The ingest gets the same calls in the same order with any number of threads, so the result cannot depend on it.
 * The functions mirror ingest.h.
 */
#pragma once

#include "analyzer/ingest/ingest.h"
#include "analyzer/ingest/queued_sink.h"

struct pipeline;

/*
 * Borrows the store and its ingest, which the caller may touch only right after pipeline_drain(). Up to `jobs` large
 * files are read at once. With 1, no thread is started.
 */
struct pipeline *pipeline_new(struct store *store, struct ingest *ingest, int64_t jobs);
void pipeline_free(struct pipeline *pipeline);
DEFINE_AUTO_FREE(pipeline, pipeline_free)

/* The incoming file is copied. A failure may be that of an earlier file. */
bool pipeline_open_file(struct pipeline *pipeline, const struct incoming_file *incoming, GError **error);

int64_t pipeline_stored_size(const struct pipeline *pipeline);

/* Call this only if pipeline_stored_size() is known. */
bool pipeline_skip_unchanged(struct pipeline *pipeline, struct file_content content);

/* See ingest_end_records(). */
struct file_end {
	struct file_content content;
	uint64_t prefix_digest;
};

struct file_reading {
	struct file_end (*read)(void *file, struct queued_sink *sink); /* is called once */
	void *file;
	int64_t memory_bytes; /* that it is expected to need; INT64_MAX if there is no telling */
	bool is_detached;     /* it borrows nothing, so it may run on another thread and outlast the call */
};

/* Stores the open file's records and closes it. First waits, if the files that are being read leave it no room. */
void pipeline_read(struct pipeline *pipeline, struct file_reading reading);

/* Waits until everything is stored. */
bool pipeline_drain(struct pipeline *pipeline, GError **error);
