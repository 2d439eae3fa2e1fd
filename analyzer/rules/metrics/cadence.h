/*
 * The metrics of the intervals between frames: FPS, lows and PerfDog's. Android draws nothing while the screen is
 * still, so frames are split into bursts, and the time between bursts counts for nothing.
 */
#pragma once

#include "analyzer/rules/metrics/metric.h"
#include "analyzer/rules/metrics/packed_times.h"

#define DEFAULT_BURST_GAP_NS (50 * NS_PER_MS)

/* A cadence starts as all zeros, except for `burst_gap_ns`. */
struct cadence {
	int64_t burst_gap_ns; /* a frame that starts later than this after the last one's end starts a burst */
	struct packed_times intervals;
	double active_ns;
	int64_t bursts;
	enum interval_clock clock;
	int64_t janks;
	int64_t big_janks;
	double jank_ns;

	/* The current burst. Which of its two clocks is sound shows only at its end. */
	int64_t frames;
	int64_t start_ns;
	int64_t end_ns;
	int64_t present_ns;
	int64_t period_ns;
	bool are_presents_sound;
	struct packed_times by_end;
	struct packed_times by_present;
};

/* Adds a frame that took from `start_ns` to its measured end to draw. */
void cadence_add_frame(struct cadence *cadence, int64_t start_ns, const struct frame_measures *measures);

/* Adds an interval, for a source that states the intervals themselves. */
void cadence_add_interval(struct cadence *cadence, int64_t interval_ns);

/* Call where frames may be missing, or the window changes. */
void cadence_end_burst(struct cadence *cadence);

void cadence_finish(struct cadence *cadence, struct metrics *metrics);
void cadence_clear(struct cadence *cadence);
