/* The columns that sum up an entry or a part of one, for tables that set several side by side. */
#pragma once

#include "analyzer/results/frames/app.h"
#include "reports/page/table.h"

/* The last of these columns tells exact percentiles from bucket labels. */
void add_figure_columns(struct table *table);

void add_app_figure_cells(struct table *table, const struct app *app);
void add_subtotal_figure_cells(struct table *table, const struct app *app, const struct subtotal *subtotal);

/* Says what a table of these entries leaves out. */
void write_figure_legend(const struct page *page, const GPtrArray *apps);
