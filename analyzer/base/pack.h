/* Variable-length integers, for the caches that the store keeps as blobs. */
#pragma once

#include "analyzer/base/cleanup.h"
#include "analyzer/base/span.h"

static inline void pack_unsigned(GString *packed, uint64_t value)
{
	for (; value >= 0x80; value >>= 7)
		g_string_append_c(packed, (char)(value | 0x80));
	g_string_append_c(packed, (char)value);
}

static inline void pack_signed(GString *packed, int64_t value)
{
	pack_unsigned(packed, ((uint64_t)value << 1) ^ (value < 0 ? UINT64_MAX : 0));
}

/* Gives 0 at the end, so a damaged cache cannot make a reader run past it. */
static inline uint64_t unpack_unsigned(struct span *packed)
{
	uint64_t value = 0;
	for (unsigned shift = 0; packed->size && shift < 64; shift += 7) {
		unsigned char byte = (unsigned char)*packed->data++;
		packed->size--;
		value |= (uint64_t)(byte & 0x7f) << shift;
		if (byte < 0x80)
			break;
	}
	return value;
}

static inline int64_t unpack_signed(struct span *packed)
{
	uint64_t value = unpack_unsigned(packed);
	return (int64_t)((value >> 1) ^ (0 - (value & 1)));
}

static inline struct span span_of_string(const GString *string)
{
	return (struct span){ string->str, string->len };
}
