#include "reports/page/page.h"

#include "analyzer/base/names.h"
#include "reports/page/escape.h"

#include <sys/ioctl.h>
#include <unistd.h>

#define CAUTION "Caution:"

enum block {
	BLOCK_HEADING,
	BLOCK_SUBHEADING,
	BLOCK_PARAGRAPH,
};

enum {
	DEFAULT_WIDTH = 120,
	NARROWEST = 40,
	HANGING_INDENT = 2,
};

struct page page_of(FILE *out)
{
	struct winsize size;
	bool is_terminal = isatty(fileno(out));
	bool has_size = is_terminal && ioctl(fileno(out), TIOCGWINSZ, &size) == 0 && size.ws_col > 0;
	const char *no_colour = g_getenv("NO_COLOR");
	return (struct page){
		.out = out,
		.width = has_size ? MAX(size.ws_col, NARROWEST) : DEFAULT_WIDTH,
		.is_terminal = is_terminal,
		.has_colour = is_terminal && !(no_colour && *no_colour) && g_strcmp0(g_getenv("TERM"), "dumb") != 0,
	};
}

struct page page_of_markdown(FILE *out)
{
	return (struct page){ out, PAGE_MARKDOWN };
}

struct page page_of_html(FILE *out)
{
	return (struct page){ out, PAGE_HTML };
}

static int character_width(gunichar character)
{
	return character < 0x80 ? 1 : g_unichar_iszerowidth(character) ? 0 : g_unichar_iswide(character) ? 2 : 1;
}

int text_width(const char *text)
{
	int width = 0;
	for (; *text; text = g_utf8_next_char(text))
		width += character_width(g_utf8_get_char(text));
	return width;
}

char *text_shortened(const char *text, int width)
{
	if (text_width(text) <= width)
		return g_strdup(text);
	const char *head_end = text;
	const char *tail = text + strlen(text);
	for (int room = (width - 1) / 3; (room -= character_width(g_utf8_get_char(head_end))) >= 0;)
		head_end = g_utf8_next_char(head_end);
	for (int room = width - 1 - (width - 1) / 3;
	     (room -= character_width(g_utf8_get_char(g_utf8_prev_char(tail)))) >= 0;)
		tail = g_utf8_prev_char(tail);
	return g_strdup_printf("%.*s\u2026%s", (int)(head_end - text), text, tail);
}

/* The end of the longest run of whole words that fits, or of the first word. */
static const char *line_end(const char *text, int room)
{
	const char *last_fit = NULL;
	for (const char *at = text;; at = g_utf8_next_char(at)) {
		if ((*at == ' ' || !*at) && (room >= 0 || !last_fit))
			last_fit = at;
		if (!*at || (room < 0 && last_fit))
			return last_fit;
		room -= character_width(g_utf8_get_char(at));
	}
}

/* Colours the word that opens a message, and returns its length. */
static int write_opening_word(const struct page *page, const char *text)
{
	static const char *const colours[][2] = { { "error:", "\033[1;31m" },
						  { "warning:", "\033[33m" },
						  { CAUTION, "\033[33m" } };
	for (size_t i = 0; page->has_colour && i < G_N_ELEMENTS(colours); i++) {
		if (g_str_has_prefix(text, colours[i][0])) {
			fprintf(page->out, "%s%s" STYLE_PLAIN, colours[i][1], colours[i][0]);
			return (int)strlen(colours[i][0]);
		}
	}
	return 0;
}

static void write_wrapped(const struct page *page, int indent, const char *raw, bool is_bold)
{
	g_autofree char *printable = name_printable(raw);
	for (const char *text = printable; *text;) {
		int margin = text == printable || page->is_prose ? indent : indent + HANGING_INDENT;
		const char *end = line_end(text, page->width - margin);
		fprintf(page->out, "%*s", margin, "");
		text += text == printable ? write_opening_word(page, text) : 0;
		int length = (int)(end - text);
		while (length > 0 && text[length - 1] == ' ')
			length--;
		fprintf(page->out, "%s%.*s%s\n", is_bold ? STYLE_BOLD : "", length, text, is_bold ? STYLE_PLAIN : "");
		text = end + strspn(end, " ");
	}
}

static void write_markdown(const struct page *page, enum block block, const char *raw)
{
	g_autofree char *text = markdown_escape(raw);
	fprintf(page->out, "%s%s\n\n", block == BLOCK_PARAGRAPH ? "" : "### ", text);
}

static void write_html(const struct page *page, enum block block, const char *raw)
{
	static const char *const tags[] = {
		[BLOCK_HEADING] = "h2", [BLOCK_SUBHEADING] = "h3", [BLOCK_PARAGRAPH] = "p"
	};
	g_autofree char *text = markup_escape(raw);
	bool is_caution = block == BLOCK_PARAGRAPH && g_str_has_prefix(raw, "Caution");
	fprintf(page->out, "<%s%s>%s</%s>\n", tags[block], is_caution ? " class=\"caution\"" : "", text, tags[block]);
}

G_GNUC_PRINTF(4, 0)
static void write_block(const struct page *page, enum block block, int indent, const char *format, va_list arguments)
{
	g_autofree char *raw = g_strdup_vprintf(format, arguments);
	if (!*raw)
		return;
	if (page->format == PAGE_MARKDOWN)
		write_markdown(page, block, raw);
	else if (page->format == PAGE_HTML)
		write_html(page, block, raw);
	else
		write_wrapped(page, indent, raw, block != BLOCK_PARAGRAPH && page->has_colour);
}

void page_paragraph(const struct page *page, int indent, const char *format, ...)
{
	va_list arguments;
	va_start(arguments, format);
	write_block(page, BLOCK_PARAGRAPH, indent, format, arguments);
	va_end(arguments);
}

void page_heading(const struct page *page, const char *format, ...)
{
	va_list arguments;
	va_start(arguments, format);
	write_block(page, BLOCK_HEADING, 0, format, arguments);
	va_end(arguments);
}

void page_subheading(const struct page *page, const char *format, ...)
{
	va_list arguments;
	va_start(arguments, format);
	write_block(page, BLOCK_SUBHEADING, 0, format, arguments);
	va_end(arguments);
}

const char *page_separator(const struct page *page)
{
	return page->format == PAGE_TEXT ? "   " : " \u00b7 ";
}

/* Markdown is read again only after a blank line. */
void page_begin_fold(const struct page *page, const char *title)
{
	if (page->format != PAGE_TEXT)
		fprintf(page->out, "<details><summary>%s</summary>\n\n", title);
}

void page_end_fold(const struct page *page)
{
	if (page->format != PAGE_TEXT)
		fputs("</details>\n\n", page->out);
}

void page_blank_line(const struct page *page)
{
	if (page->format == PAGE_TEXT)
		fputc('\n', page->out);
}
