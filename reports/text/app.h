/* One app in one screen of text. */
#pragma once

#include "analyzer/results/app.h"
#include "reports/table.h"

void write_app_text(const struct page *page, const struct app *app);

/* Frames, janky frames and their share, three percentiles and frozen frames, as the next columns or cells. */
void add_figure_columns(struct table *table);
void add_figure_cells(struct table *table, const struct figures *figures);
