/* The metrics that need every row. */
#pragma once

#include "analyzer/results/frames/app_metrics.h"
#include "reports/page/page.h"

/* Writes the frame rate, lows and hitches of present intervals in two lines, or nothing if no rows were read. */
void write_cadence_text(const struct page *page, const struct metrics *metrics);

/* Every metric that the source can give, the names of those that it cannot, and the time per stage. */
void write_metrics_text(const struct page *page, const struct app *app, const struct metrics *metrics);
