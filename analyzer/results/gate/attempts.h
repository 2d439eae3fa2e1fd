/*
 * Every sign that a test was run: the files that hold data, and those that hold only a reason why there is none.
 * The reasons are read from the stored warnings; see failure_warning.h.
 */
#pragma once

#include "analyzer/results/catalog/catalog.h"

/* The earlier a value is listed, the more it says about why data is missing. */
enum attempt_result {
	ATTEMPT_NOT_RUNNING, /* dumpsys found no process */
	ATTEMPT_NO_ANSWER,   /* the process did not answer the dump */
	ATTEMPT_UNFINISHED,  /* a benchmark's file names tests that have no results */
	ATTEMPT_NO_FRAMES,   /* the app's counters stood still. Only its entry in a report shows that */
	ATTEMPT_UNUSABLE,    /* the file gave a warning and no records */
	ATTEMPT_EMPTY,
	ATTEMPT_UNRECOGNISED,
	ATTEMPT_DATA, /* of any app or source */
	ATTEMPT_RESULT_COUNT
};

struct attempt {
	struct labels labels; /* the package is the one that dumpsys refused, if it is known */
	enum attempt_result result;
	int64_t file_id;
	const char *path;
	int64_t line;
	int64_t size_bytes;
	const char *warning; /* its first sentence; may be NULL */
};

/* Returns the selected struct attempt, by labels, path and line. The catalog owns the strings. */
GArray *attempts_of(const struct catalog *catalog);

static inline bool attempt_was_refused(const struct attempt *attempt)
{
	return attempt->result == ATTEMPT_NOT_RUNNING || attempt->result == ATTEMPT_NO_ANSWER;
}

/* Orders by the labels from the run down to `last`. */
int places_compare(const struct labels *a, const struct labels *b, enum label last);
