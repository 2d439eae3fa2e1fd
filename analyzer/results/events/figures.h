/* What events add to the entries of a report, as figures that a gate can judge. */
#pragma once

#include "analyzer/results/frames/entries.h"
#include "analyzer/rules/metrics/quantity.h"

struct event_figures;

/* Sums the selected events by the entries' grouping. */
struct event_figures *event_figures_new(const struct entries *entries);
void event_figures_free(struct event_figures *figures);

/* `values` has the measured figures, by enum event_figure; the others are NAN. */
typedef void measured_app_visitor(const struct capture *capture, const char *package, const double *values,
				  void *context);

/* Visits, in the order of their labels, the apps that were measured on purpose and not only seen in a log. */
void event_figures_each_measured(const struct event_figures *figures, measured_app_visitor *visit, void *context);

/* Returns NAN if no event gives the figure. A count is 0 only if the entry has a log that would have shown one. */
double event_figure_of(const struct event_figures *figures, const struct app *app, enum event_figure figure);
