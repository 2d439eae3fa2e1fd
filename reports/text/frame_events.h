/* The logged events that fall within an entry's janky stretches. */
#pragma once

#include "analyzer/results/series/stretch_events.h"
#include "reports/page/page.h"

void write_frame_events_text(const struct page *page, const struct report *report, const struct app *app);

/* Writes nothing unless the stretch holds one of `events`, which is an array of struct stretch_event. */
void write_events_of_stretch(const struct page *page, const struct jank_stretch *stretch, const GArray *events);
