#include "importers/input/escapes.h"

#define ESCAPE "\x1b"
#define NO_BREAK_SPACE "\xc2\xa0"

size_t escapes_plain_size(struct span text)
{
	const char *escape = memchr(text.data, ESCAPE[0], text.size);
	size_t size = escape ? (size_t)(escape - text.data) : text.size;
	const char *space = memchr(text.data, NO_BREAK_SPACE[0], size);
	return space ? (size_t)(space - text.data) : size;
}

static void skip_range(struct span *text, char lowest, char highest)
{
	while (text->size && text->data[0] >= lowest && text->data[0] <= highest)
		*text = span_from(*text, 1);
}

/* Takes what follows an ESC, by the grammar of ECMA-48. */
static void skip_sequence(struct span *text)
{
	if (span_take_prefix(text, "]")) {
		while (text->size && text->data[0] != ESCAPE[0] && !span_take_prefix(text, "\a"))
			*text = span_from(*text, 1);
		return;
	}
	if (span_take_prefix(text, "["))
		skip_range(text, '0', '?');
	skip_range(text, ' ', '/');
	if (text->size && g_ascii_isgraph(text->data[0]))
		*text = span_from(*text, 1);
}

static void drop_returns(GString *plain)
{
	while (plain->len && plain->str[plain->len - 1] == '\r')
		g_string_truncate(plain, plain->len - 1);
}

void escapes_take_line(struct span *text, GString *plain)
{
	g_string_truncate(plain, 0);
	while (text->size) {
		if (span_take_prefix(text, NO_BREAK_SPACE)) {
			g_string_append_c(plain, ' ');
		} else if (span_take_prefix(text, ESCAPE)) {
			/* top sends the cursor home straight after its last row, with no line end. */
			bool goes_home = span_starts_with(*text, "[H") || span_starts_with(*text, "[1;1H");
			skip_sequence(text);
			drop_returns(plain);
			if (goes_home && plain->len)
				return;
		} else {
			g_string_append_c(plain, text->data[0]);
			*text = span_from(*text, 1);
		}
	}
}
