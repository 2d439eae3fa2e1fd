/*
 * The warnings by which a capture says that a test ran and measured nothing. A database keeps no other sign of a dead
 * app, so the gates read these back. They are therefore written and read here, and nowhere else.
 */
#pragma once

#include "analyzer/base/span.h"
#include "analyzer/model/records.h"

enum failure {
	FAILURE_NONE,
	FAILURE_NOT_RUNNING, /* dumpsys found no process */
	FAILURE_NO_ANSWER,   /* the process did not answer the dump */
	FAILURE_UNFINISHED,  /* a benchmark's file lacks the results of some tests, or of all */
};

/* `count` is how often the file says so; `line` is that of the first time. */
void warn_not_running(struct sink *sink, int64_t line, const char *process, int64_t count);
void warn_no_answer(struct sink *sink, int64_t line, const char *process, int64_t count);

void warn_no_test_finished(struct sink *sink);
void warn_tests_unfinished(struct sink *sink, int64_t count, const char *first_test);

/* Takes any stored warning, of any release. If that names a process, `process` is set to that part of it. */
enum failure failure_in_warning(const char *warning, struct span *process);
