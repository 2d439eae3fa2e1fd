#include "reports/table.h"

#include "analyzer/base/names.h"

enum {
	COLUMN_GAP = 2
};

struct column {
	enum alignment alignment;
	int width;
	bool has_text;
};

struct table {
	GArray *columns;
	GPtrArray *cells; /* printable; the titles are the first row */
	bool has_titles;
};

struct table *table_new(void)
{
	struct table *table = g_new0(struct table, 1);
	table->columns = g_array_new(false, false, sizeof(struct column));
	table->cells = g_ptr_array_new_with_free_func(g_free);
	return table;
}

void table_free(struct table *table)
{
	g_array_unref(table->columns);
	g_ptr_array_unref(table->cells);
	g_free(table);
}

void table_column(struct table *table, const char *title, enum alignment alignment)
{
	char *printable = name_printable(title);
	g_array_append_vals(table->columns, &(struct column){ alignment, text_width(printable), false }, 1);
	g_ptr_array_add(table->cells, printable);
	table->has_titles |= *title != '\0';
}

void table_align(struct table *table, size_t column, enum alignment alignment)
{
	g_array_index(table->columns, struct column, column).alignment = alignment;
}

void table_cell(struct table *table, const char *text)
{
	struct column *column = &g_array_index(table->columns, struct column, table->cells->len % table->columns->len);
	char *printable = name_printable(text ? text : "");
	column->width = MAX(column->width, text_width(printable));
	column->has_text |= *printable != '\0';
	g_ptr_array_add(table->cells, printable);
}

size_t table_row_count(const struct table *table)
{
	return table->cells->len / table->columns->len - 1;
}

static void write_row(const struct table *table, char *const *cells, FILE *out, int indent)
{
	int blanks = indent; /* held back, so that no line ends in them */
	for (guint i = 0; i < table->columns->len; i++) {
		const struct column *column = &g_array_index(table->columns, struct column, i);
		if (!column->has_text)
			continue;
		int padding = column->width - text_width(cells[i]);
		blanks += column->alignment == ALIGN_RIGHT ? padding : 0;
		if (*cells[i]) {
			fprintf(out, "%*s%s", blanks, "", cells[i]);
			blanks = 0;
		}
		blanks += COLUMN_GAP + (column->alignment == ALIGN_LEFT ? padding : 0);
	}
	fputc('\n', out);
}

void table_write_text(const struct table *table, const struct page *page, int indent)
{
	for (size_t row = table->has_titles ? 0 : 1; table_row_count(table) && row <= table_row_count(table); row++)
		write_row(table, (char **)table->cells->pdata + row * table->columns->len, page->out, indent);
}
