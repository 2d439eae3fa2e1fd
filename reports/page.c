#include "reports/page.h"

#include "analyzer/base/names.h"

#include <sys/ioctl.h>
#include <unistd.h>

enum {
	DEFAULT_WIDTH = 120,
	NARROWEST = 40,
	HANGING_INDENT = 2,
};

struct page page_of(FILE *out)
{
	struct winsize size;
	bool has_size = isatty(fileno(out)) && ioctl(fileno(out), TIOCGWINSZ, &size) == 0 && size.ws_col >= NARROWEST;
	return (struct page){ out, has_size ? size.ws_col : DEFAULT_WIDTH };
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

void page_paragraph(const struct page *page, int indent, const char *format, ...)
{
	va_list arguments;
	va_start(arguments, format);
	g_autofree char *raw = g_strdup_vprintf(format, arguments);
	va_end(arguments);
	g_autofree char *printable = name_printable(raw);
	for (const char *text = printable; *text;) {
		int margin = text == printable ? indent : indent + HANGING_INDENT;
		const char *end = line_end(text, page->width - margin);
		int length = (int)(end - text);
		while (length > 0 && text[length - 1] == ' ')
			length--;
		fprintf(page->out, "%*s%.*s\n", margin, "", length, text);
		text = end + strspn(end, " ");
	}
}

void page_blank_line(const struct page *page)
{
	fputc('\n', page->out);
}
