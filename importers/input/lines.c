#include "importers/input/lines.h"

#include "importers/input/utf16.h"

#define UTF8_MARK "\xef\xbb\xbf"

enum {
	SNIFF_BYTES = 4096
};

struct lines {
	struct reader *reader;
	struct utf16 *utf16;
	char terminator;
	int64_t number;
};

static bool looks_binary(struct span head)
{
	size_t control_bytes = 0;
	for (size_t i = 0; i < head.size; i++) {
		unsigned char byte = (unsigned char)head.data[i];
		control_bytes += byte < '\a' || (byte > '\r' && byte < '\x1b');
	}
	return control_bytes > head.size / 25;
}

struct lines *lines_new(struct reader *reader)
{
	AUTO_FREE(lines) lines = g_new0(struct lines, 1);
	lines->utf16 = utf16_detect(reader);
	lines->reader = lines->utf16 ? utf16_reader(lines->utf16) : reader;
	struct span head = span_first(reader_peek(lines->reader, SNIFF_BYTES), SNIFF_BYTES);
	bool has_only_cr = !memchr(head.data, '\n', head.size) && memchr(head.data, '\r', head.size);
	lines->terminator = has_only_cr ? '\r' : '\n';
	return looks_binary(head) ? NULL : g_steal_pointer(&lines);
}

void lines_free(struct lines *lines)
{
	g_clear_pointer(&lines->utf16, utf16_free);
	g_free(lines);
}

static void skip_rest_of_line(struct lines *lines)
{
	for (struct span held = reader_peek(lines->reader, 1); held.size; held = reader_peek(lines->reader, 1)) {
		const char *end = memchr(held.data, lines->terminator, held.size);
		reader_skip(lines->reader, end ? (size_t)(end + 1 - held.data) : held.size);
		if (end)
			return;
	}
}

bool lines_next(struct lines *lines, struct line *line)
{
	struct span held = reader_peek(lines->reader, 1);
	const char *end = memchr(held.data, lines->terminator, held.size);
	for (size_t searched = 0; !end && held.size > searched && held.size <= MAX_LINE_BYTES;) {
		searched = held.size;
		held = reader_peek(lines->reader, searched + 1);
		end = memchr(held.data + searched, lines->terminator, held.size - searched);
	}
	if (!held.size)
		return false;

	struct span text = end ? span_first(held, (size_t)(end - held.data)) : held;
	*line = (struct line){ .text = span_of(""),
			       .number = ++lines->number,
			       .is_too_long = text.size > MAX_LINE_BYTES };
	if (line->is_too_long) {
		skip_rest_of_line(lines);
		return true;
	}
	reader_skip(lines->reader, text.size + (end != NULL));
	line->is_cut = !end && !span_ends_with(text, "\r");
	while (span_take_suffix(&text, "\r"))
		continue;
	span_take_prefix(&text, UTF8_MARK); /* on any line, since files get concatenated */
	line->text = text;
	return true;
}
