/* The self time that each slice takes in a mean frame, smooth or not, by its folded name: what two builds compare. */
#pragma once

#include "analyzer/rules/causes/activities.h"

struct mean_self_time {
	enum frame_thread thread;
	const char *name; /* this and the next are borrowed from the activities */
	const char *example;
	enum trace_cause cause; /* under which it ran for longest */
	double frame_ms;        /* inside the frame's doFrame or DrawFrame */
	double delay_ms;        /* outside them, while it held the frame up */
};

/* Starts as zeros. */
struct self_time_sums {
	struct activity_sums sums;
	int64_t frame_count;
};

void self_time_sums_add(struct self_time_sums *sums, const struct path_times *times);
void self_time_sums_clear(struct self_time_sums *sums);

/* An array of struct mean_self_time, by thread and name. */
GArray *mean_self_times(const struct self_time_sums *sums, const struct activities *activities);
