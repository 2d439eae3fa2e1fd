/* The selected events, streamed from the store. */
#pragma once

#include "analyzer/model/event.h"
#include "analyzer/results/catalog/catalog.h"

/* The event's strings are valid only during the call. */
typedef void selected_event_visitor(const struct capture *capture, const struct counted_event *event, void *context);

/* Visits events by axis, process and start. The spans of logs come too, whatever package is selected. */
void catalog_each_event_of(const struct catalog *catalog, int64_t run_id, const char *device,
			   selected_event_visitor *visit, void *context);

/* The same for each selected run and device in turn. */
void catalog_each_event(const struct catalog *catalog, selected_event_visitor *visit, void *context);
