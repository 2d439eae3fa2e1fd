/*
 * A phone has three clocks. An anchor is one moment read on several of them, and a time is taken from one clock to
 * another through the nearest anchor of its boot. docs/time.md describes the model.
 */
#pragma once

#include "analyzer/base/number.h"

#include <stddef.h>

enum device_clock {
	MONOTONIC_CLOCK, /* since boot, without sleep: the frames' clock */
	BOOT_CLOCK,      /* since boot, with sleep */
	WALL_CLOCK,      /* since 1970; it can be set */
	DEVICE_CLOCK_COUNT
};

/* Two clocks are read a moment apart, so their difference wavers by this much while neither stops or is set. */
#define CLOCK_JITTER_NS (50 * NS_PER_MS)

struct anchor {
	int64_t time_ns[DEVICE_CLOCK_COUNT]; /* each is plausible, or UNKNOWN */
};

static inline int64_t anchor_slept_ns(const struct anchor *anchor)
{
	return anchor->time_ns[BOOT_CLOCK] - anchor->time_ns[MONOTONIC_CLOCK];
}

/* Within a boot neither the time awake nor the time slept ever falls. */
static inline bool anchor_can_follow(const struct anchor *before, const struct anchor *next)
{
	return next->time_ns[MONOTONIC_CLOCK] >= before->time_ns[MONOTONIC_CLOCK] - CLOCK_JITTER_NS &&
	       anchor_slept_ns(next) >= anchor_slept_ns(before) - CLOCK_JITTER_NS;
}

enum conversion_doubt {
	CONVERSION_EXACT,
	CONVERSION_NO_ANCHOR,    /* the clocks were taken to agree */
	CONVERSION_CLOCKS_MOVED, /* between the anchors on either side, the phone slept or its clock was set */
	CONVERSION_FAR_ANCHOR,   /* the time lies so far outside the anchors that such a change would go unseen */
};

struct conversion {
	int64_t time_ns;
	enum conversion_doubt doubt;
};

/* The anchors must be of one boot, know both clocks, and be sorted by the clock `from`. */
struct conversion convert_time(int64_t time_ns, enum device_clock from, enum device_clock to,
			       const struct anchor *anchors, size_t count);
