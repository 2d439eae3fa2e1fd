/* A small table of text, filled row by row and then written with aligned columns. */
#pragma once

#include "reports/page.h"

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
void table_align(struct table *table, size_t column, enum alignment alignment);

/* Adds the next cell, left to right and then down. NULL is an empty cell. */
void table_cell(struct table *table, const char *text);

size_t table_row_count(const struct table *table);

/* Writes no title line if all titles are empty. On a terminal, the widest columns of text are cut to fit. */
void table_write_text(const struct table *table, const struct page *page, int indent);

/* What table_write_text() does on a Markdown page. Ends with a blank line. */
void table_write_markdown(const struct table *table, FILE *out);
