/* The runs of a database, and what each holds. */
#pragma once

#include "analyzer/store/runs.h"

struct listed_run {
	struct run run;
	struct run_contents contents;
	int64_t packages;
};

/* Of struct run, oldest first. `patterns` may be NULL for all. Text is kept in `strings`. */
GArray *runs_matching(struct store *store, char *const *patterns, GStringChunk *strings);

/* The same as struct listed_run, which takes a pass over each run. */
GArray *list_runs(struct store *store, char *const *patterns, GStringChunk *strings);
