/* Private to the store: an integer as text. An import writes millions, so it goes without printf. */
#pragma once

#include "analyzer/base/cleanup.h"

/* Not for UNKNOWN. */
static inline void json_append_integer(GString *json, int64_t value)
{
	char text[sizeof "-9223372036854775807"];
	char *end = text + sizeof text;
	char *first = end;
	uint64_t left = (uint64_t)ABS(value);
	do
		*--first = (char)('0' + left % 10);
	while (left /= 10);
	if (value < 0)
		*--first = '-';
	g_string_append_len(json, first, end - first);
}
