/* Packed integers that may be UNKNOWN, which then take one byte and not ten. */
#pragma once

#include "analyzer/base/number.h"
#include "analyzer/base/pack.h"

static inline void pack_optional(GString *packed, int64_t value)
{
	pack_unsigned(packed, (((uint64_t)value << 1) ^ (value < 0 ? UINT64_MAX : 0)) + 1);
}

static inline int64_t unpack_optional(struct span *packed)
{
	uint64_t value = unpack_unsigned(packed) - 1;
	return (int64_t)((value >> 1) ^ (0 - (value & 1)));
}
