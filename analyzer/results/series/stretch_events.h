/* The logged events that fall within an entry's janky stretches. */
#pragma once

#include "analyzer/results/cpu/stretch.h"
#include "analyzer/results/events/beside_frames.h"
#include "analyzer/results/report/report.h"

struct stretch_event {
	struct frame_event event;
	const char *iteration; /* may be NULL */

	/* The members below are of the stretch. An event that spans several is given the worst. */
	int64_t start_ns; /* on the frames' clock */
	int64_t end_ns;
	int64_t offset_ns; /* of its start, after the first row of its iteration */
	int64_t janky_frames;
};

/* Returns an array of struct stretch_event: ANRs, then waits, then skipped frames, and the longest of each first. */
GArray *stretch_events_of(const struct report *report, const struct app *app);

/* Whether the event overlaps a stretch that was set beside the CPU's samples, which may cover only part of one. */
bool jank_stretch_holds(const struct jank_stretch *stretch, const struct frame_event *event);
