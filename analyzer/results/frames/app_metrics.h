/* An entry's figures as one table of metrics, for detailed reports, budgets and comparisons. */
#pragma once

#include "analyzer/results/frames/app.h"
#include "analyzer/rules/metrics/cadence.h"

/* Sets the metrics before FIRST_SCANNED_METRIC, which need no rows to be read. The others are NAN. */
void app_metrics(const struct app *app, struct metrics *metrics);

/* Adds the remaining metrics and the stage times, by reading each of the entry's rows from the store. */
void app_scan_metrics(const struct app *app, const struct catalog *catalog, int64_t burst_gap_ns,
		      struct metrics *metrics);
