/* The events within a session. */
#pragma once

#include "analyzer/results/events/beside_frames.h"
#include "analyzer/results/series/sessions.h"

enum {
	MAX_SESSION_EVENTS = 20
};

struct session_event {
	struct frame_event event;
	double from; /* positions, cut to the session */
	double to;
};

/* Of struct frame_event; empty if the report has no events. */
GArray *entry_events(const struct report *report, const struct app *app);

/* Of struct session_event: the first of the entry's events that fall within the session, in their order. */
GArray *session_events_of(const struct session *session, const GArray *events);

/* Returns whether the event is the session's and overlaps its positions up to `end`. */
bool place_event(const struct session *session, double end, const struct frame_event *event,
		 struct session_event *placed);
