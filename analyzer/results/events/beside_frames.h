/* The events that can be set beside an entry's frames. */
#pragma once

#include "analyzer/model/event.h"
#include "analyzer/results/frames/app.h"

enum {
	MAX_EVENTS_BESIDE_FRAMES = 1000
};

struct frame_event {
	enum event_kind kind;
	const char *name; /* may be NULL */
	int64_t pid;
	int64_t start_ns;
	int64_t duration_ns; /* 0 for a moment */
};

/* ANRs come first, and then the longest. */
int frame_event_compare(const void *first, const void *second);

/*
 * Of struct frame_event, in that order: the stalls and main-thread waits of the processes that drew
 * its rows. An event whose place on the frames' clock is in doubt is left out, and so is a long frame, which is a row.
 */
GArray *events_beside_frames(const struct catalog *catalog, const struct app *app);
