/* A small table of text, filled row by row and then written in a page's format. */
#pragma once

#include "reports/page/page.h"

enum alignment {
	ALIGN_LEFT,
	ALIGN_RIGHT,
};

struct table;

struct table *table_new(void);
void table_free(struct table *table);
DEFINE_AUTO_FREE(table, table_free)

/* All columns come before the first cell. A column without any text in its cells is not written. */
void table_column(struct table *table, const char *title, enum alignment alignment);
G_GNUC_NULL_TERMINATED void table_columns(struct table *table, enum alignment alignment, ...); /* their titles */
void table_align(struct table *table, size_t column, enum alignment alignment);

/* Adds the next cell, left to right and then down. NULL is an empty cell. */
void table_cell(struct table *table, const char *text);

/* Makes the cell that was added last bold, in Markdown and HTML. */
void table_stress_last_cell(struct table *table);

size_t table_row_count(const struct table *table);

/* Writes nothing without rows. On a terminal, the widest columns of text are cut to fit. */
void table_write(const struct table *table, const struct page *page, int indent);
