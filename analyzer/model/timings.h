/*
 * What a chunk keeps of each counted frame. Reports decode all of it twice, so a value is a 32-bit word, which needs
 * no loop as a variable-length integer does, and is mostly as short. What does not fit follows an escape.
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

/* Stands for the duration of a frame that has no true one. No real frame is as long, so readers pass over it. */
#define UNTIMED_NS INT64_MAX

#define TIMING_ESCAPE UINT32_MAX

/* `previous_start_ns` is 0 for a chunk's first frame, and is moved on. */
void timings_append(GString *packed, int64_t *previous_start_ns, const struct timing *timing);

/* For a frame with an escape. It takes zeros past the end, so a damaged cache cannot make it run on. */
struct span timings_take_escaped(struct span packed, uint64_t values[2]);

/* `timing` is zeroed before a chunk's first frame, and then left as the last call set it. */
static inline bool timings_next(struct span *packed, struct timing *timing)
{
	uint32_t words[2];
	if (packed->size < sizeof words)
		return false;
	memcpy(words, packed->data, sizeof words);
	uint64_t step_ns = GUINT32_FROM_LE(words[0]);
	uint64_t duration_and_jank = GUINT32_FROM_LE(words[1]);
	if (G_UNLIKELY(step_ns == TIMING_ESCAPE || duration_and_jank == TIMING_ESCAPE)) {
		uint64_t values[2];
		*packed = timings_take_escaped(*packed, values);
		step_ns = values[0];
		duration_and_jank = values[1];
	} else {
		*packed = span_from(*packed, sizeof words);
	}
	*timing = (struct timing){ wrapping_add(timing->start_ns, (int64_t)step_ns), (int64_t)(duration_and_jank >> 1),
				   duration_and_jank & 1 };
	return true;
}
