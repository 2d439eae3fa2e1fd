/*
 * The start, duration and verdict that a chunk keeps of each counted frame. Reports decode them all twice, so each
 * value is a 32-bit word, which is faster than a variable-length integer. Larger values follow TIMING_ESCAPE.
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

/* The duration stored for a frame that has no true one. No real frame is as long, so readers skip it. */
#define UNTIMED_NS INT64_MAX

#define TIMING_ESCAPE UINT32_MAX

/* Pass 0 in `previous_start_ns` for a chunk's first frame. Each call sets it to the frame's start. */
void timings_append(GString *packed, int64_t *previous_start_ns, const struct timing *timing);

/* Reads a frame that has an escaped value, and returns the remaining bytes. Missing bytes read as zeros. */
struct span timings_take_escaped(struct span packed, uint64_t values[2]);

/* Reads the next frame, or returns false at the end. Zero `timing` for each chunk, and keep it between calls. */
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

/* No frame takes this long. The device stores 2^63 - 1 as the end of a frame whose GPU fence is pending. */
#define LONGEST_REAL_FRAME_NS (3600 * NS_PER_S)

/* A frame without a real duration is counted, but is left out of every figure and picture of durations. */
static inline bool is_real_duration(int64_t duration_ns)
{
	return duration_ns <= LONGEST_REAL_FRAME_NS;
}

/* An unknown duration becomes 0. */
static inline int64_t clamp_to_real(int64_t duration_ns)
{
	return CLAMP(duration_ns, 0, LONGEST_REAL_FRAME_NS);
}

static inline bool timings_next_real(struct span *packed, struct timing *timing)
{
	while (timings_next(packed, timing))
		if (is_real_duration(timing->duration_ns))
			return true;
	return false;
}
