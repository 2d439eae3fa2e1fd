/* The figures that come from frame rows, by way of their cached chunks. */
#pragma once

#include "analyzer/results/report.h"

/* Adds the selected rows to the report's entries, except those of the dumps in `baseline_ids`. */
void add_rows(struct report *report, GHashTable *baseline_ids);

/* Computes coverage, exact percentiles and the worst frames. Needs the finished headline. */
void finish_rows(struct app *app, struct store *store);
