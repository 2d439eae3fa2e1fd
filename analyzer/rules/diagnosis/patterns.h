/* When the slow frames come: at the start, at a regular period, or more and more. It reads only cached timings. */
#pragma once

#include "analyzer/model/timings.h"
#include "analyzer/rules/jank/histogram.h"

/* One window's frames in one iteration and boot, in order. Of many it holds a few blocks, the first among them. */
struct window_timings {
	const struct timing *frames; /* `is_janky` marks the slow ones */
	size_t count;
	int64_t zero_ns;       /* when the first row of its iteration starts */
	int64_t poll_ns;       /* the usual time between its dumps; UNKNOWN for one dump */
	const char *iteration; /* may be NULL */
};

/* The time from the start of each iteration to its last slow frame in the first seconds. */
struct opening {
	int64_t frames;
	int64_t slow_frames;
	int64_t length_ns; /* the longest */
};

/* Stutters are runs of slow frames. */
struct rhythm {
	int64_t period_ns; /* UNKNOWN if they keep none */
	int64_t stutters;  /* that have another after them */
	int64_t on_beat;   /* those that have one a period later */
	bool follows_polls;
};

/* The mean duration, without the slowest twentieth, in the first and the last quarter. */
struct slowdown {
	int64_t first_ns; /* UNKNOWN if frames do not slow down */
	int64_t last_ns;
	int64_t tests; /* that were long enough to judge */
	int64_t slowing_tests;
	bool is_across_iterations; /* the quarters are then of the iterations, and not of each one's frames */
};

struct patterns {
	struct histogram steps; /* from one frame's start to the next one's, idle time aside */
	struct opening opening;
	struct rhythm rhythm;
	struct slowdown slowdown;
};

struct pattern_search;

struct pattern_search *pattern_search_new(void);
void pattern_search_add(struct pattern_search *search, const struct window_timings *window);

/* Frees the search. */
void pattern_search_finish(struct pattern_search *search, struct patterns *patterns);
