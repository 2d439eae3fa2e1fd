#include "analyzer/base/identity.h"

#include <glib.h>
#include <string.h>
#include <xxhash.h>

uint64_t identity_add_text(uint64_t identity, const char *text)
{
	return XXH3_64bits_withSeed(text ? text : "", text ? strlen(text) + 1 : 0, identity);
}

uint64_t identity_add_number(uint64_t identity, int64_t number)
{
	int64_t bytes = GINT64_TO_LE(number);
	return XXH3_64bits_withSeed(&bytes, sizeof bytes, identity);
}
