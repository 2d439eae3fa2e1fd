/* Runs: one build's results each. */
#pragma once

#include "analyzer/base/number.h"
#include "analyzer/store/store.h"

struct run {
	int64_t id;
	const char *name;
	const char *origin;
	const char *root; /* empty, or ends in a slash */
	int64_t time_unix_ms;
	const char *notes; /* a JSON object, or NULL */
	int64_t import_number;
};

/* Returned strings are owned by `strings`, here and in the rest of the store. */
bool store_find_run(struct store *store, const char *name, GStringChunk *strings, struct run *run);

/* Returns an array of struct run, oldest first. */
GArray *store_load_runs(struct store *store, GStringChunk *strings);

/* Adds the run if its id is UNKNOWN, else saves its root and time. Either way it becomes the run imported last. */
void store_put_run(struct store *store, struct run *run);

bool store_run_has_records(struct store *store, int64_t run_id);

/* Moves the run to the start of the order of import, so that commands do not default to it. */
void store_demote_run(struct store *store, int64_t run_id);

void store_set_run_note(struct store *store, int64_t run_id, const char *key, const char *value);

/* Removes every run that has no file left. */
void store_delete_empty_runs(struct store *store);

struct run_contents {
	int64_t files;
	int64_t devices;
	int64_t scenarios;
	int64_t iterations;
};

struct run_contents store_count_run(struct store *store, int64_t run_id);

/* The names that select single records, where labels select whole files. */
enum subject_name {
	NAME_PACKAGE,
	NAME_WINDOW,
	NAME_VERSION,
	NAME_DAY,
};

/* Appends the run's distinct names of that sort, as a selection spells them. */
void store_load_names(struct store *store, int64_t run_id, enum subject_name which, GStringChunk *strings,
		      GPtrArray *names);
