/* Copies evidence from one database to another. */
#pragma once

#include "analyzer/store/files.h"

struct stored_file {
	int64_t id;
	const char *location;
	const char *format;
	struct file_content content;
	int64_t record_count;
	int64_t importers_version;
	struct file_options options; /* without the run */
};

/* Returns an array of struct stored_file, in the order of their import. */
GArray *store_load_files(struct store *store, int64_t run_id, GStringChunk *strings);

/* Returns an array of struct capture, with only the id, scenario and iteration set. */
GArray *store_load_captures_of_file(struct store *store, int64_t file_id, GStringChunk *strings);

/* Copies the facts and the diagnostics. */
void store_copy_file_notes(struct store *from, int64_t from_file_id, struct store *to, int64_t to_file_id);

/* Copies a capture's traced threads, anchors and measurements, and returns the number of measurements. */
int64_t store_copy_plain_records(struct store *from, int64_t from_capture_id, struct store *to, int64_t to_capture_id);

/* `notes` is a JSON object, or NULL. */
void store_merge_run_notes(struct store *store, const char *run_name, const char *notes);
