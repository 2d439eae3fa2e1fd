/*
 * Puts one device's events on the frames' clock, which is the monotonic one. An anchor is a moment that is known on
 * both that clock and the log's: a long frame's line, or a clock reading. It holds until the device sleeps or its clock
 * is set.
 */
#pragma once

#include "analyzer/rules/events/calendar.h"

struct event_alignment;

struct event_alignment *event_alignment_new(void);
void event_alignment_free(struct event_alignment *alignment);
DEFINE_AUTO_FREE(event_alignment, event_alignment_free)

/*
 * Add every long frame and clock reading, then call event_alignment_settle(). `dumps` is of struct anchor: the Uptime
 * lines of the reading's file, sorted by the boot clock.
 */
void event_alignment_add_frame(struct event_alignment *alignment, const struct counted_event *frame);
void event_alignment_add_reading(struct event_alignment *alignment, const struct counted_event *reading,
				 const GArray *dumps);
void event_alignment_settle(struct event_alignment *alignment);

/* Returns the refresh interval of a long frame near the event, or UNKNOWN if there is none. */
int64_t event_alignment_interval_ns(const struct event_alignment *alignment, const struct counted_event *event);

/* Sets the event's start on the frames' clock, if an anchor is near enough. */
void event_alignment_apply(const struct event_alignment *alignment, struct counted_event *event);
