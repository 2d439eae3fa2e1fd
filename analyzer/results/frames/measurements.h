/* Brings the named values of iterations, such as start-up times, into the entries of a report. */
#pragma once

#include "analyzer/results/frames/entries.h"

/* Fills each entry's `measurements`, and adds the entries of benchmarks that have no frames. */
void add_measurements(struct entries *entries);

/* For values from elsewhere. The texts are borrowed. Call finish_measurements() after the last. */
void app_add_measured(struct app *app, const char *name, const char *unit, struct measured_value value);
void finish_measurements(struct entries *entries);
