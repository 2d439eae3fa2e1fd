/* What events add to the entries of a report, as figures that a gate can judge. */
#pragma once

#include "analyzer/results/frames/entries.h"
#include "analyzer/rules/metrics/quantity.h"

struct event_figures;

/* Sums the selected events by the entries' grouping. */
struct event_figures *event_figures_new(const struct entries *entries);
void event_figures_free(struct event_figures *figures);

/*
 * A test of start-up or in a headset may have no frames at all. Where a scenario has none, this adds an entry of the
 * source `log` for each app that was measured, with its figures as measurements.
 */
void add_event_entries(struct entries *entries, const struct event_figures *figures);

/* NAN if nothing gives it. A count is 0 only where a log with the entry's labels would have shown one. */
double event_figure_of(const struct event_figures *figures, const struct app *app, enum event_figure figure);
