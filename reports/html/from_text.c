/* The page is written as Markdown, of which it uses three kinds of line. All text is unescaped, and escaped anew. */
#include "reports/html/from_text.h"

#include "reports/html/markup.h"

#define HEADING_MARK "### "
#define WORD_JOINER "&#8288;"

void html_text_begin(struct html_text *text)
{
	*text = (struct html_text){ 0 };
	FILE *out = open_memstream(&text->written, &text->size);
	if (!out)
		g_error("out of memory");
	text->page = page_of_markdown(out);
}

/* Reads up to the next bar that is not escaped, and moves past it. */
static char *take_text(const char **at)
{
	GString *text = g_string_new(NULL);
	while (**at && **at != '|') {
		if (**at == '&' && g_str_has_prefix(*at, WORD_JOINER)) {
			*at += strlen(WORD_JOINER);
			continue;
		}
		*at += **at == '\\' && (*at)[1];
		g_string_append_c(text, *(*at)++);
	}
	*at += **at == '|';
	return g_strstrip(g_string_free(text, false));
}

static GPtrArray *cells_of(const char *line)
{
	GPtrArray *cells = g_ptr_array_new_with_free_func(g_free);
	for (const char *at = line + 1; *at;)
		g_ptr_array_add(cells, take_text(&at));
	return cells;
}

/* A text histogram: every row ends in a bar of characters. The page has the real chart. */
static bool is_drawn_in_characters(char **rows)
{
	for (; *rows && **rows == '|'; rows++) {
		g_autoptr(GPtrArray) cells = cells_of(*rows);
		const char *last = cells->len ? cells->pdata[cells->len - 1] : "";
		if (last[strspn(last, "#.")])
			return false;
	}
	return true;
}

/* Returns the line after the table. */
static char **append_table(GString *html, char **lines)
{
	g_autoptr(GPtrArray) names = cells_of(lines[0]);
	g_autoptr(GPtrArray) rules = cells_of(lines[1]);
	g_autoptr(GPtrArray) titles = g_ptr_array_new_with_free_func(g_free);
	for (guint i = 0; i < names->len; i++) {
		bool is_right = i < rules->len && g_str_has_suffix(rules->pdata[i], ":");
		g_ptr_array_add(titles, g_strconcat(is_right ? ">" : " ", names->pdata[i], NULL));
	}
	g_ptr_array_add(titles, NULL);
	if (names->len && !*(char *)names->pdata[names->len - 1] && is_drawn_in_characters(lines + 2)) {
		while (*lines && **lines == '|')
			lines++;
		return lines;
	}
	struct html_table table = html_table_begin(html, (const char *const *)titles->pdata);
	for (lines += 2; *lines && **lines == '|'; lines++) {
		g_autoptr(GPtrArray) cells = cells_of(*lines);
		for (guint i = 0; i < names->len; i++)
			html_table_cell(&table, i < cells->len ? cells->pdata[i] : NULL);
	}
	html_table_end(&table);
	return lines;
}

static void append_block(GString *html, const char *line, bool is_title)
{
	bool is_heading = g_str_has_prefix(line, HEADING_MARK);
	line += is_heading ? strlen(HEADING_MARK) : 0;
	g_autofree char *raw = take_text(&line);
	/* A browser would fold the runs of blanks that set the parts of a line apart. */
	g_auto(GStrv) parts = g_strsplit(raw, "   ", -1);
	g_autofree char *text = g_strjoinv(" · ", parts);
	if (*text)
		html_element(html,
			     is_title     ? "h2"
			     : is_heading ? "h3"
					  : "p",
			     g_str_has_prefix(text, "Caution:") ? "caution" : NULL, "%s", text);
}

void html_text_end(struct html_text *text, GString *html)
{
	(void)fclose(text->page.out);
	g_auto(GStrv) lines = g_strsplit(text->written, "\n", -1);
	free(text->written);
	for (char **line = lines; *line;) {
		if (**line == '|' && line[1] && *line[1] == '|') {
			line = append_table(html, line);
		} else {
			append_block(html, *line, line == lines && text->opens_with_heading);
			line++;
		}
	}
}
