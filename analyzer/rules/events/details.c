#include "analyzer/rules/events/details.h"

#include <glib.h>

enum {
	PRINT_FLAGS = JSON_COMPACT | JSON_REAL_PRECISION(12)
};

json_t *details_parse(const char *details)
{
	return (details ? json_loads(details, 0, NULL) : NULL) ?: json_object();
}

char *details_print(const json_t *object)
{
	/* The caller may use g_free(), since GLib and jansson both allocate with malloc(). */
	return json_object_size(object) ? json_dumps(object, PRINT_FLAGS) : NULL;
}

int64_t details_integer(const json_t *object, const char *key)
{
	const json_t *value = json_object_get(object, key);
	return json_is_integer(value) ? json_integer_value(value) : UNKNOWN;
}

char *details_join(const char *first, const char *second)
{
	if (!first || !second || g_str_equal(first, second))
		return g_strdup(first ?: second);
	json_auto_t *joined = details_parse(first);
	json_auto_t *more = details_parse(second);
	json_object_update_missing(joined, more);
	return details_print(joined);
}
