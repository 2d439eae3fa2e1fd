/* Reads and joins the `details` of events, which are the text of a JSON object, or NULL. */
#pragma once

#include "analyzer/base/number.h"

#include <jansson.h>

/* A new object, which is empty for NULL. */
json_t *details_parse(const char *details);

/* The text of an object, to be freed with g_free(); NULL if it is empty. */
char *details_print(const json_t *object);

/* UNKNOWN unless the key holds an integer. */
int64_t details_integer(const json_t *object, const char *key);

/* All that `first` says, and what only `second` does. */
char *details_join(const char *first, const char *second);
