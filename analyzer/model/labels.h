/* The names under which data is imported, and the patterns by which it is selected again. */
#pragma once

#include "analyzer/base/cleanup.h"

enum label {
	LABEL_RUN,
	LABEL_DEVICE,
	LABEL_SCENARIO,
	LABEL_ITERATION,
	LABEL_PACKAGE,
	LABEL_COUNT
};

const char *label_name(enum label label);
enum label label_named(const char *name); /* LABEL_COUNT if there is none */

struct labels {
	const char *values[LABEL_COUNT]; /* borrowed; NULL where there is none */
};

int labels_compare(const struct labels *a, const struct labels *b);
int labels_key_compare(const void *a, const void *b, void *unused); /* the same for the keys of a GTree */

/* A labelled part of a file: where a record came from. */
struct capture {
	int64_t id;
	int64_t file_id;
	int64_t run_id;
	struct labels labels; /* without a package */
	const char *path;
	bool since_first_dump;
};

/* Each list is NULL, which allows everything, or a NULL-terminated list of names and globs. */
struct selection {
	char **patterns[LABEL_COUNT];
	bool are_runs_implied; /* the run's pattern was not typed, so messages leave it out */
	char **windows;
	char **versions; /* this and `days` select graphicsstats entries only */
	char **days;     /* as 2026-03-10 */
};

void selection_clear(struct selection *selection);

/* Replaces the label's patterns by this one, or by none if it is NULL. */
void select_only(struct selection *selection, enum label label, const char *pattern);

/* Selects every run, unless some are named. */
void select_all_runs_by_default(struct selection *selection);

/* A pattern that matches this name alone. */
char *literal_pattern(const char *name);

/* A name always matches itself, whatever glob characters it holds. No pattern matches an absent value. */
bool patterns_allow(char *const *patterns, const char *value);

/* Tests every label but the package, which belongs to a record and not to its file. */
bool selection_allows_place(const struct selection *selection, const struct labels *labels);

/* "--scenario feed --package com.example.*", for messages. Empty if everything is selected. */
char *selection_describe(const struct selection *selection);
