/* Names that come from captures: how they are ordered, and how they stay harmless text wherever they go. */
#pragma once

#include "analyzer/base/cleanup.h"
#include "analyzer/base/span.h"

/* A copy that is valid UTF-8: NUL and each invalid byte become the four characters \xNN. */
char *name_from_bytes(struct span bytes);

/* A copy for a terminal or a chart, with control and direction-changing characters written as escapes. */
char *name_printable(const char *name);

/* A copy that is safe as one component of a path. A name that had to change gets a hash, so two never collide. */
char *name_for_file(const char *name);

/* Compares digits as numbers, so poll-2 precedes poll-10. NULL sorts first, and only equal names give 0. */
int name_compare(const char *a, const char *b);
int name_pointer_compare(const void *a, const void *b); /* the same for g_ptr_array_sort() */

/* Returns "com.example.app" for "com.example.app:remote", and NULL if `process` is NULL. */
char *package_of_process(const char *process);

/* Returns the first dotted name before a slash, as in "com.example.app/.Main", or NULL if there is none. */
char *package_of_window(const char *window_name);
