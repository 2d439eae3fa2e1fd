#include "reports/html/markup.h"

#include "reports/charts/plot/svg.h"

void html_element(GString *html, const char *tag, const char *class_name, const char *format, ...)
{
	va_list arguments;
	va_start(arguments, format);
	g_autofree char *text = g_strdup_vprintf(format, arguments);
	va_end(arguments);
	if (class_name)
		g_string_append_printf(html, "<%s class=\"%s\">", tag, class_name);
	else
		g_string_append_printf(html, "<%s>", tag);
	markup_append_text(html, text);
	g_string_append_printf(html, "</%s>\n", tag);
}

static bool is_of_numbers(const char *title)
{
	return *title == '>';
}

struct html_table html_table_begin(GString *html, const char *const *titles)
{
	bool has_titles = false;
	for (const char *const *title = titles; *title; title++)
		has_titles |= (*title)[strspn(*title, "> ")] != 0;
	g_string_append(html, "<div class=\"table\"><table>\n<thead><tr>");
	for (const char *const *title = titles; has_titles && *title; title++)
		html_element(html, "th", is_of_numbers(*title) ? "number" : NULL, "%s", *title + is_of_numbers(*title));
	g_string_append(html, "</tr></thead>\n<tbody>\n");
	return (struct html_table){ html, titles, 0 };
}

void html_table_cell(struct html_table *table, const char *text)
{
	if (!table->column)
		g_string_append(table->html, "<tr>");
	html_element(table->html, "td", is_of_numbers(table->titles[table->column]) ? "number" : NULL, "%s",
		     text ?: "");
	if (!table->titles[++table->column]) {
		g_string_append(table->html, "</tr>\n");
		table->column = 0;
	}
}

void html_table_end(struct html_table *table)
{
	g_string_append(table->html, "</tbody></table></div>\n");
}

void html_figure(GString *html, canvas_drawer *draw, const void *context)
{
	const struct {
		const char *class_name;
		struct canvas_size size;
	} forms[] = { { "wide", DEFAULT_CANVAS_SIZE }, { "narrow", { MIN_CANVAS_WIDTH + 20, 0 } } };
	for (size_t i = 0; i < G_N_ELEMENTS(forms); i++) {
		AUTO_FREE(canvas) canvas = canvas_new(forms[i].size);
		draw(canvas, context);
		g_string_append_printf(html, "<figure class=\"%s\">", forms[i].class_name);
		svg_append(html, canvas, 1);
		g_string_append(html, "</figure>\n");
	}
}
