/* Variable-length integers, for the caches that the store keeps as blobs. */
#pragma once

#include "analyzer/base/cleanup.h"
#include "analyzer/base/span.h"

enum {
	MAX_PACKED_BYTES = 10
};

static inline void pack_unsigned(GString *packed, uint64_t value)
{
	for (; value >= 0x80; value >>= 7)
		g_string_append_c(packed, (char)(value | 0x80));
	g_string_append_c(packed, (char)value);
}

static inline uint64_t zigzag(int64_t value)
{
	return ((uint64_t)value << 1) ^ (value < 0 ? UINT64_MAX : 0);
}

static inline int64_t unzigzag(uint64_t value)
{
	return (int64_t)((value >> 1) ^ (0 - (value & 1)));
}

static inline void pack_signed(GString *packed, int64_t value)
{
	pack_unsigned(packed, zigzag(value));
}

/* UNKNOWN wraps to 0, and so takes one byte and not ten. */
static inline void pack_optional(GString *packed, int64_t value)
{
	pack_unsigned(packed, zigzag(value) + 1);
}

/* Returns 0 once the bytes are used up, so a damaged cache cannot make a reader run past them. */
static inline uint64_t unpack_unsigned(struct span *packed)
{
	const unsigned char *bytes = (const unsigned char *)packed->data;
	/* Most counts are one byte. This halves the instructions of unpacking a profile. */
	if (G_LIKELY(packed->size && bytes[0] < 0x80)) {
		*packed = span_from(*packed, 1);
		return bytes[0];
	}
	size_t most = MIN(packed->size, MAX_PACKED_BYTES);
	size_t used = 0;
	uint64_t value = 0;
	for (bool goes_on = true; goes_on && used < most; used++) {
		value |= (uint64_t)(bytes[used] & 0x7f) << 7 * used;
		goes_on = bytes[used] >= 0x80;
	}
	*packed = span_from(*packed, used);
	return value;
}

static inline int64_t unpack_signed(struct span *packed)
{
	return unzigzag(unpack_unsigned(packed));
}

static inline int64_t unpack_optional(struct span *packed)
{
	return unzigzag(unpack_unsigned(packed) - 1);
}

static inline struct span span_of_string(const GString *string)
{
	return (struct span){ string->str, string->len };
}
