/*
 * What a chunk keeps of each counted frame. Reports decode all of it twice, so a value is a 32-bit word, which reads
 * five times as fast as a variable-length integer and is mostly as long. What does not fit follows an escape.
 */
#pragma once

#include "analyzer/base/cleanup.h"
#include "analyzer/base/number.h"
#include "analyzer/base/span.h"

struct timing {
	int64_t start_ns; /* 0 if its kind has no times */
	int64_t duration_ns;
	bool is_janky;
};

#define TIMING_ESCAPE UINT32_MAX

/* `previous_start_ns` is 0 for a chunk's first frame, and is moved on. */
void timings_append(GString *packed, int64_t *previous_start_ns, const struct timing *timing);

/* Gives 0 at the end, so a damaged cache cannot make a reader run past it. */
static inline uint32_t timings_take_word(struct span *packed)
{
	uint32_t word = 0;
	if (packed->size >= sizeof word)
		memcpy(&word, packed->data, sizeof word);
	*packed = span_from(*packed, sizeof word);
	return GUINT32_FROM_LE(word);
}

static inline uint64_t timings_take_value(struct span *packed)
{
	uint32_t word = timings_take_word(packed);
	if (G_LIKELY(word != TIMING_ESCAPE))
		return word;
	uint64_t high = timings_take_word(packed);
	return high << 32 | timings_take_word(packed);
}

/* `timing` is zeroed before a chunk's first frame, and then left as the last call set it. */
static inline bool timings_next(struct span *packed, struct timing *timing)
{
	if (!packed->size)
		return false;
	timing->start_ns = wrapping_add(timing->start_ns, (int64_t)timings_take_value(packed));
	uint64_t duration_and_jank = timings_take_value(packed);
	timing->duration_ns = (int64_t)(duration_and_jank >> 1);
	timing->is_janky = duration_and_jank & 1;
	return true;
}
