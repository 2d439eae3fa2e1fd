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

/* Orders digits as numbers, so poll-2 precedes poll-10. NULL comes first. Zero only for equal names. */
int name_compare(const char *a, const char *b);

/* "com.example.app" for "com.example.app:remote". NULL for NULL. */
char *package_of_process(const char *process);

/* The first dotted name that a slash follows, as in "com.example.app/com.example.app.Main"; else NULL. */
char *package_of_window(const char *window_name);
