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

/* Borrowed from the object; NULL unless the key holds a text. */
static inline const char *details_text(const json_t *object, const char *key)
{
	return json_string_value(json_object_get(object, key));
}

/* All that `first` says, and what only `second` does. */
char *details_join(const char *first, const char *second);
