/*
 * Counts each event of one device once. Copies of a line are one record, and records from different sources are one
 * event where their kind's rule matches them. Records arrive in time order, so only those of the last minute are held.
 */
#pragma once

#include "analyzer/model/event.h"

enum {
	EVENT_ORDER_KEYS = 9,
	LINES_PER_SECOND = 50, /* in a text without times, so many lines apart count as a second apart */
};

/* Writes the keys by which records must be sorted for counting. Copies of a line become adjacent, fullest first. */
void event_order_keys(const struct counted_event *record, int64_t rank, int64_t keys[EVENT_ORDER_KEYS]);

/* The visitor may change the event, but not free or keep its texts. */
typedef void counted_event_visitor(struct counted_event *event, void *context);

struct event_counter;

struct event_counter *event_counter_new(counted_event_visitor *visit, void *context);
void event_counter_add(struct event_counter *counter, const struct counted_event *record);

/* Visits the events that the counter still holds, and frees the counter. */
void event_counter_finish(struct event_counter *counter);

/* Whether the moments of the two can be compared. */
bool events_share_axis(const struct counted_event *a, const struct counted_event *b);
