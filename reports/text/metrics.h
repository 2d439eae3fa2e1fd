/* The metrics that need every row. */
#pragma once

#include "analyzer/results/app_metrics.h"
#include "reports/page.h"

/* Frame rate, lows and hitches in a line or two; nothing if the rows have no intervals. */
void write_cadence_text(const struct page *page, const struct app *app, const struct metrics *metrics);

/* Every metric that the source can give, the names of those that it cannot, and the time per stage. */
void write_metrics_text(const struct page *page, const struct app *app, const struct metrics *metrics);
