/* The report's `stalls`, `event_summary` and `device_state`, and the events within janky stretches. */
#pragma once

#include "analyzer/results/series/stretch_events.h"

#include <jansson.h>

void json_add_events(json_t *document, const struct report *report);

json_t *json_of_frame_event(const struct frame_event *event);

/* An entry's `stretch_events`. */
json_t *json_of_stretch_events(const struct report *report, const struct app *app);
