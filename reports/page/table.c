#include "reports/page/table.h"

#include "analyzer/base/names.h"
#include "reports/page/escape.h"

enum {
	COLUMN_GAP = 2,
	NARROWEST_CUT_COLUMN = 12,
};

struct column {
	enum alignment alignment;
	int width;
	bool has_text;
};

struct table {
	GArray *columns;
	GPtrArray *cells;     /* printable; the titles are the first row */
	GHashTable *stressed; /* those of the cells that are bold */
	bool has_titles;
};

struct table *table_new(void)
{
	struct table *table = g_new0(struct table, 1);
	table->columns = g_array_new(false, false, sizeof(struct column));
	table->cells = g_ptr_array_new_with_free_func(g_free);
	table->stressed = g_hash_table_new(NULL, NULL);
	return table;
}

void table_free(struct table *table)
{
	g_array_unref(table->columns);
	g_ptr_array_unref(table->cells);
	g_hash_table_unref(table->stressed);
	g_free(table);
}

void table_column(struct table *table, const char *title, enum alignment alignment)
{
	char *printable = name_printable(title);
	g_array_append_vals(table->columns, &(struct column){ alignment, text_width(printable), false }, 1);
	g_ptr_array_add(table->cells, printable);
	table->has_titles |= *title != '\0';
}

void table_columns(struct table *table, enum alignment alignment, ...)
{
	va_list titles;
	va_start(titles, alignment);
	for (const char *title; (title = va_arg(titles, const char *));)
		table_column(table, title, alignment);
	va_end(titles);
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

void table_stress_last_cell(struct table *table)
{
	g_hash_table_add(table->stressed, table->cells->pdata[table->cells->len - 1]);
}

size_t table_row_count(const struct table *table)
{
	return table->cells->len / table->columns->len - 1;
}

static char *const *cells_of_row(const struct table *table, size_t row)
{
	return (char **)table->cells->pdata + row * table->columns->len;
}

static bool is_stressed(const struct table *table, size_t row, guint column)
{
	return g_hash_table_contains(table->stressed, cells_of_row(table, row)[column]);
}

/* Numbers are never cut. */
static void narrow_to(struct column *columns, size_t count, int room)
{
	int width = -COLUMN_GAP;
	for (size_t i = 0; i < count; i++)
		width += columns[i].has_text ? columns[i].width + COLUMN_GAP : 0;
	for (; width > room; width--) {
		struct column *widest = NULL;
		for (struct column *column = columns; column < columns + count; column++)
			if (column->has_text && column->alignment == ALIGN_LEFT &&
			    column->width > (widest ? widest->width : NARROWEST_CUT_COLUMN))
				widest = column;
		if (!widest)
			return;
		widest->width--;
	}
}

static void write_row(const struct column *columns, size_t count, char *const *cells, FILE *out, int indent)
{
	int blanks = indent; /* held back, so that no line ends in them */
	for (size_t i = 0; i < count; i++) {
		if (!columns[i].has_text)
			continue;
		g_autofree char *cell = text_shortened(cells[i], columns[i].width);
		int padding = columns[i].width - text_width(cell);
		blanks += columns[i].alignment == ALIGN_RIGHT ? padding : 0;
		if (*cell) {
			fprintf(out, "%*s%s", blanks, "", cell);
			blanks = 0;
		}
		blanks += COLUMN_GAP + (columns[i].alignment == ALIGN_LEFT ? padding : 0);
	}
}

static void write_text(const struct table *table, const struct page *page, int indent)
{
	size_t count = table->columns->len;
	g_autofree struct column *columns = g_memdup2(table->columns->data, count * sizeof *columns);
	if (page->is_terminal)
		narrow_to(columns, count, page->width - indent);
	for (size_t row = table->has_titles ? 0 : 1; row <= table_row_count(table); row++) {
		bool is_bold = row == 0 && page->has_colour;
		fputs(is_bold ? STYLE_BOLD : "", page->out);
		write_row(columns, count, cells_of_row(table, row), page->out, indent);
		fputs(is_bold ? STYLE_PLAIN "\n" : "\n", page->out);
	}
}

/* Markdown has no table without a row of titles, so an empty one is written too. */
static void write_markdown(const struct table *table, FILE *out)
{
	const struct column *columns = (void *)table->columns->data;
	for (size_t row = 0; row <= table_row_count(table); row++) {
		for (guint i = 0; i < table->columns->len; i++) {
			g_autofree char *cell = markdown_escape(cells_of_row(table, row)[i]);
			if (columns[i].has_text)
				fprintf(out, is_stressed(table, row, i) ? "| **%s** " : "| %s ", cell);
		}
		fputs("|\n", out);
		for (guint i = 0; row == 0 && i < table->columns->len; i++)
			fputs(!columns[i].has_text ? "" : columns[i].alignment == ALIGN_RIGHT ? "|--:" : "|---", out);
		fputs(row == 0 ? "|\n" : row == table_row_count(table) ? "\n" : "", out);
	}
}

static void write_html(const struct table *table, FILE *out)
{
	const struct column *columns = (void *)table->columns->data;
	fputs("<div class=\"table\"><table>\n", out);
	for (size_t row = table->has_titles ? 0 : 1; row <= table_row_count(table); row++) {
		const char *tag = row ? "td" : "th";
		fputs(row == 0 ? "<thead><tr>" : row == 1 ? "<tbody>\n<tr>" : "<tr>", out);
		for (guint i = 0; i < table->columns->len; i++) {
			g_autofree char *cell = markup_escape(cells_of_row(table, row)[i]);
			if (columns[i].has_text)
				fprintf(out,
					is_stressed(table, row, i) ? "<%s%s><strong>%s</strong></%s>" : "<%s%s>%s</%s>",
					tag, columns[i].alignment == ALIGN_RIGHT ? " class=\"number\"" : "", cell, tag);
		}
		fputs(row ? "</tr>\n" : "</tr></thead>\n", out);
	}
	fputs("</tbody></table></div>\n", out);
}

void table_write(const struct table *table, const struct page *page, int indent)
{
	if (!table_row_count(table))
		return;
	if (page->format == PAGE_MARKDOWN)
		write_markdown(table, page->out);
	else if (page->format == PAGE_HTML)
		write_html(table, page->out);
	else
		write_text(table, page, indent);
}
