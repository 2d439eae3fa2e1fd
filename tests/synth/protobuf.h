/* Encodes protobuf by field number, so that a mistake in a .proto file shows. */
#pragma once

#include "analyzer/base/pack.h"

#include <zlib.h>

/* Each of these adds a field and returns the message. NULL starts one, and an added message is freed. */
static inline GString *number(GString *message, unsigned field, int64_t value)
{
	message = message ?: g_string_new(NULL);
	pack_unsigned(message, field << 3);
	pack_unsigned(message, (uint64_t)value);
	return message;
}

static inline GString *nest(GString *message, unsigned field, GString *content)
{
	message = message ?: g_string_new(NULL);
	pack_unsigned(message, field << 3 | 2);
	pack_unsigned(message, content->len);
	g_string_append_len(message, content->str, (gssize)content->len);
	g_string_free(content, true);
	return message;
}

static inline GString *text(GString *message, unsigned field, const char *value)
{
	return nest(message, field, g_string_new(value));
}

/* One zlib stream. Frees the plain bytes. */
static inline GString *deflated(GString *plain)
{
	uLongf size = compressBound(plain->len);
	GString *packed = g_string_set_size(g_string_new(NULL), size);
	int status = compress2((Bytef *)packed->str, &size, (const Bytef *)plain->str, plain->len, 1);
	g_assert(status == Z_OK);
	g_string_free(plain, true);
	return g_string_truncate(packed, size);
}
