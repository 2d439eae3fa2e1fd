/* Files, their captures, and what is kept about them besides frames, summaries and samples. */
#pragma once

#include "analyzer/model/labels.h"
#include "analyzer/model/records.h"
#include "analyzer/store/store.h"

/* What the user said about a file. Importing it again with other options relabels it. */
struct file_options {
	struct labels labels;
	struct replay_overrides given;
	bool since_first_dump;
	int cores; /* 0 if not given */
};

struct file_content {
	uint64_t digest;
	int64_t size_bytes;
};

/* One stored version of the file at a location. */
struct file_version {
	int64_t id;
	struct file_content content;
	int64_t record_count; /* UNKNOWN if only a part is stored, so that the next import reads it again */
	int64_t importers_version;
	bool has_same_options;
	bool has_same_device;
};

int64_t store_add_file(struct store *store, int64_t run_id, const char *location, const struct file_options *options,
		       int64_t importers_version);
void store_finish_file(struct store *store, int64_t file_id, struct file_content content, const char *format,
		       int64_t record_count);

/* Fills `versions` (of struct file_version) with the stored versions of the location, oldest first. */
void store_find_versions(struct store *store, int64_t run_id, const char *location, const struct file_options *options,
			 GArray *versions);

/* How many of the run's recognised files were read by importers older than this version. */
int64_t store_count_files_older_than(struct store *store, int64_t run_id, int64_t importers_version);

/* Returns the ids (int64_t) of the files that hold no records and have no labels but the selected ones. */
GArray *store_find_bare_files(struct store *store, const struct selection *selection);

int64_t store_add_capture(struct store *store, int64_t file_id, const char *scenario, const char *iteration);
void store_add_fact(struct store *store, int64_t file_id, const char *key, const char *value);
void store_add_anchor(struct store *store, int64_t capture_id, const struct clock_anchor *anchor);
void store_add_diagnostic(struct store *store, int64_t file_id, const struct diagnostic *diagnostic);

/* Appends struct capture. */
void store_load_captures(struct store *store, int64_t run_id, GStringChunk *strings, GArray *captures);

struct fact {
	int64_t run_id;
	int64_t file_id;
	const char *device; /* the file's label */
	const char *key;
	const char *value;
};

/* Appends struct fact. */
void store_load_facts(struct store *store, int64_t run_id, GStringChunk *strings, GArray *facts);

typedef void diagnostic_visitor(const struct labels *labels, const char *path, const struct diagnostic *diagnostic,
				void *context);

/* Visits the diagnostics of the run's files from `first_file_id` on, by path and line. */
void store_each_diagnostic(struct store *store, int64_t run_id, int64_t first_file_id, diagnostic_visitor *visit,
			   void *context);

typedef void location_visitor(const char *location, void *context);
void store_each_location(struct store *store, const char *run, location_visitor *visit, void *context);
