#include "reports/export/row_writer.h"

#include "analyzer/base/phrase.h"
#include "reports/json/values.h"
#include "reports/page/table.h"

struct row_writer {
	struct row_sink sink;
	struct page page;
	enum row_format format;
	GPtrArray *names;
	struct table *table;
	int64_t row_count;
};

/* A spreadsheet would run text that starts like a formula, so such text gets the apostrophe that marks it as text. */
static void write_csv_text(FILE *out, const char *text)
{
	bool starts_formula = *text && strchr("=+-@\t\r", *text);
	bool needs_quotes = !*text || strpbrk(text, ",;\"\t\r\n");
	fputs(needs_quotes ? "\"" : "", out);
	fputs(starts_formula ? "'" : "", out);
	for (; *text; text++) {
		if (*text == '"')
			fputc('"', out);
		fputc(*text, out);
	}
	fputs(needs_quotes ? "\"" : "", out);
}

static struct phrase number_text(const struct value *value)
{
	if (value->type == VALUE_NULL)
		return phrase_printf("%s", "");
	return value->type == VALUE_INTEGER ? phrase_printf("%" PRId64, value->integer)
					    : phrase_printf("%.15g", value->real);
}

static void write_csv_row(const struct row_writer *writer, const struct value *values)
{
	for (guint i = 0; i < writer->names->len; i++) {
		fputs(i ? "," : "", writer->page.out);
		if (values[i].type == VALUE_TEXT)
			write_csv_text(writer->page.out, values[i].text);
		else
			fputs(number_text(&values[i]).text, writer->page.out);
	}
	fputc('\n', writer->page.out);
}

static json_t *json_of_value(const struct value *value)
{
	switch (value->type) {
	case VALUE_INTEGER:
		return json_integer(value->integer);
	case VALUE_REAL:
		return json_of_real(value->real);
	case VALUE_TEXT:
		return json_of_text(value->text);
	default:
		return json_null();
	}
}

static void write_json_row(const struct row_writer *writer, const struct value *values)
{
	json_auto_t *row = json_object();
	for (guint i = 0; i < writer->names->len; i++)
		json_object_set_new(row, writer->names->pdata[i], json_of_value(&values[i]));
	if (writer->format == ROWS_JSON)
		fputs(writer->row_count ? ",\n  " : "[\n  ", writer->page.out);
	json_write_compact(writer->page.out, row);
	if (writer->format == ROWS_JSON_LINES)
		fputc('\n', writer->page.out);
}

static void add_text_row(const struct row_writer *writer, const struct value *values)
{
	for (guint i = 0; i < writer->names->len; i++) {
		if (values[i].type == VALUE_INTEGER || values[i].type == VALUE_REAL)
			table_align(writer->table, i, ALIGN_RIGHT);
		struct phrase number = values[i].type == VALUE_NULL ? phrase_printf("NULL") : number_text(&values[i]);
		table_cell(writer->table,
			   values[i].type == VALUE_TEXT ? (*values[i].text ? values[i].text : "''") : number.text);
	}
}

static bool take_row(struct row_sink *sink, const struct value *values)
{
	struct row_writer *writer = (struct row_writer *)sink;
	if (writer->format == ROWS_CSV)
		write_csv_row(writer, values);
	else if (writer->format == ROWS_JSON || writer->format == ROWS_JSON_LINES)
		write_json_row(writer, values);
	else
		add_text_row(writer, values);
	writer->row_count++;
	return !ferror(writer->page.out);
}

static bool take_columns(struct row_sink *sink, const char *const *names, size_t count)
{
	struct row_writer *writer = (struct row_writer *)sink;
	g_autofree struct value *titles = g_new0(struct value, count);
	for (size_t i = 0; i < count; i++) {
		/* A join can give two columns one name, which a JSON object cannot hold. */
		char *name = g_strdup(names[i]);
		for (int copy = 2; g_ptr_array_find_with_equal_func(writer->names, name, g_str_equal, NULL); copy++) {
			g_free(name);
			name = g_strdup_printf("%s:%d", names[i], copy);
		}
		g_ptr_array_add(writer->names, name);
		table_column(writer->table, name, ALIGN_LEFT);
		titles[i] = (struct value){ VALUE_TEXT, .text = name };
	}
	if (writer->format == ROWS_CSV)
		write_csv_row(writer, titles);
	return true;
}

struct row_writer *row_writer_new(const struct page *page, enum row_format format)
{
	struct row_writer writer = {
		{ take_columns, take_row }, *page, format, g_ptr_array_new_with_free_func(g_free), table_new(), 0
	};
	writer.page.format = format == ROWS_MARKDOWN ? PAGE_MARKDOWN : PAGE_TEXT;
	writer.page.is_terminal = false; /* a value that was asked for is never cut */
	return g_memdup2(&writer, sizeof writer);
}

struct row_sink *row_writer_sink(struct row_writer *writer)
{
	return &writer->sink;
}

void row_writer_finish(struct row_writer *writer)
{
	if (writer->format == ROWS_JSON)
		fputs(writer->row_count ? "\n]\n" : "[]\n", writer->page.out);
	else if (writer->format == ROWS_TEXT && !writer->row_count)
		page_paragraph(&writer->page, 0, "(no rows)");
	else if (writer->format == ROWS_TEXT || writer->format == ROWS_MARKDOWN)
		table_write(writer->table, &writer->page, 0);
}

void row_writer_free(struct row_writer *writer)
{
	g_ptr_array_unref(writer->names);
	table_free(writer->table);
	g_free(writer);
}
