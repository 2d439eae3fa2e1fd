/*
 * Macrobenchmark's FrameTimingGfxInfoMetric reports gfxinfo's counters as measurements of each iteration. For a test
 * without single frames they are its headline, so that reports, budgets and comparisons see them as any other counters.
 */
#pragma once

#include "analyzer/results/app.h"

/* Needs the entry's measurements and rows added, and its figures not yet finished. */
void add_benchmark_counters(struct app *app);
