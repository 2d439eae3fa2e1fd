/* Reads and joins the `details` of events, which are the text of a JSON object, or NULL. */
#pragma once

#include "analyzer/base/number.h"

#include <jansson.h>

/* Returns a new JSON object, which is empty if `details` is NULL. */
json_t *details_parse(const char *details);

/* Returns the object as text, to be freed with g_free(), or NULL if the object is empty. */
char *details_print(const json_t *object);

/* Returns UNKNOWN unless the key holds an integer. */
int64_t details_integer(const json_t *object, const char *key);

/* Returns a string borrowed from the object, or NULL unless the key holds one. */
static inline const char *details_text(const json_t *object, const char *key)
{
	return json_string_value(json_object_get(object, key));
}

/* Returns the keys of both objects. Where both have a key, the value of `first` is kept. */
char *details_join(const char *first, const char *second);
