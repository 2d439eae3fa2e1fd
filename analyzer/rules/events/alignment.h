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
 * Show it every long frame and clock reading, and then settle it. `dumps` is of struct anchor: the Uptime lines of the
 * reading's file, by the boot clock.
 */
void event_alignment_add_frame(struct event_alignment *alignment, const struct counted_event *frame);
void event_alignment_add_reading(struct event_alignment *alignment, const struct counted_event *reading,
				 const GArray *dumps);
void event_alignment_settle(struct event_alignment *alignment);

/* The refresh interval of a long frame near the event; else UNKNOWN. */
int64_t event_alignment_interval_ns(const struct event_alignment *alignment, const struct counted_event *event);

/* Sets the event's start, where an anchor reaches it. */
void event_alignment_apply(const struct event_alignment *alignment, struct counted_event *event);
