/* Private to the store: an integer as text. An import writes millions, so it goes without printf. */
#pragma once

#include "analyzer/base/cleanup.h"

#define INTEGER_ROOM_BYTES sizeof "-9223372036854775807"

/* Writes the digits just before `end`, and returns where they start. The value must not be UNKNOWN. */
static inline char *put_integer_before(char *end, int64_t value)
{
	uint64_t left = (uint64_t)ABS(value);
	do
		*--end = (char)('0' + left % 10);
	while (left /= 10);
	if (value < 0)
		*--end = '-';
	return end;
}
