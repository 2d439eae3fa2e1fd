/* Encodes protobuf by field number, so that a mistake in a .proto file shows. */
#pragma once

#include "analyzer/base/pack.h"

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
