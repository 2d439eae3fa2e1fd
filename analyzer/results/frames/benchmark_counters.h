/*
 * Macrobenchmark's FrameTimingGfxInfoMetric reports gfxinfo's counters as measurements of each iteration. For a test
 * without single frames they are its headline, so that reports, budgets and comparisons see them as any other counters.
 */
#pragma once

#include "analyzer/results/frames/app.h"
#include "analyzer/rules/metrics/metric.h"

/* Call this after the entry's measurements and rows are added, and before its figures are finished. */
void add_benchmark_counters(struct app *app);

/*
 * gfxinfo's value of the janky share or of one of the headline's percentiles, where the headline is not gfxinfo's own.
 * NULL if there is none.
 */
const struct measurement_series *gfxinfo_measurement_beside(const struct app *app, enum metric metric);

bool is_gfxinfo_measurement(const char *name);
