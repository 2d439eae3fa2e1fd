/*
 * One import, file by file. A file that is already stored in another version is read in full beside it, and the old
 * version is removed at the end, so relabelling and growth need no rules of their own.
 */
#pragma once

#include "analyzer/model/import_tally.h"
#include "analyzer/store/files.h"

struct ingest;

struct ingest *ingest_new(struct store *store);
void ingest_free(struct ingest *ingest);
DEFINE_AUTO_FREE(ingest, ingest_free)

struct incoming_file {
	const char *location;
	const char *origin;        /* the path that names the run by default */
	const char *root;          /* the start of the location that paths are shown without */
	bool is_run_defaulted;     /* the name is then refused if a run of another origin has it */
	bool is_stream;            /* standard input, which has a new content each time */
	bool is_from_database;     /* its location is on another machine, where the same path is another file */
	int64_t importers_version; /* of the importers that made, or will make, its records */
	int64_t run_time_unix_ms;
	char *const *run_notes;      /* "key=value", NULL-terminated; or NULL */
	struct file_options options; /* the run label is required */
};

/* The incoming file is borrowed until the file has been skipped or ended. */
bool ingest_open_file(struct ingest *ingest, const struct incoming_file *incoming, GError **error);

/* Returns the size of the open file's latest stored version, or UNKNOWN if none is stored. */
int64_t ingest_stored_size(const struct ingest *ingest);

/*
 * Closes the file and returns true if this content is stored already, with the same options, and by importers that
 * were no older than the incoming file's.
 */
bool ingest_skip_unchanged(struct ingest *ingest, struct file_content content);

struct sink *ingest_begin_records(struct ingest *ingest);

/* `prefix_digest` is the digest of the first ingest_stored_size() bytes. It shows whether the file only grew. */
void ingest_end_records(struct ingest *ingest, struct file_content content, uint64_t prefix_digest);

/* Brings the caches up to date. The caller then commits the store. */
void ingest_finish(struct ingest *ingest);

const struct import_tally *ingest_tally(const struct ingest *ingest);
