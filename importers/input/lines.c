#include "importers/input/lines.h"

#include "importers/input/decoder.h"
#include "importers/input/escapes.h"
#include "importers/input/log_prefix.h"

enum {
	SNIFF_BYTES = 4096,
	VECTOR_BYTES = 128, /* compilers make vector code of a loop with a fixed length */
};

struct lines {
	struct reader *reader;
	char terminator;
	bool is_output_of_grep; /* by its first line */
	int64_t number;
	size_t plain_bytes;  /* ahead in the reader, known to hold no escapes: one search serves many lines */
	struct line escaped; /* what is left of a line that has escapes */
	GString *unescaped;
	size_t stamp_size; /* of the line before */
};

static inline uint8_t count_control_bytes(const char *bytes, size_t size)
{
	uint8_t count = 0;
	for (size_t i = 0; i < size; i++) {
		unsigned char byte = (unsigned char)bytes[i];
		count += (uint8_t)((byte < '\a') | ((byte > '\r') & (byte < '\x1b')));
	}
	return count;
}

bool looks_binary(struct span head)
{
	/* A log that a crash cut off can end in zeros. */
	size_t padded_size = head.size;
	while (head.size && !head.data[head.size - 1])
		head.size--;
	if (padded_size && !head.size)
		return true;
	size_t control_bytes = 0;
	size_t at = 0;
	for (; head.size - at >= VECTOR_BYTES; at += VECTOR_BYTES)
		control_bytes += count_control_bytes(head.data + at, VECTOR_BYTES);
	control_bytes += count_control_bytes(head.data + at, head.size - at);
	return control_bytes > head.size / 25;
}

struct lines *lines_new(struct reader *reader)
{
	AUTO_FREE(lines) lines = g_new0(struct lines, 1);
	lines->unescaped = g_string_new(NULL);
	lines->reader = reader;
	struct span head = span_first(reader_peek(lines->reader, SNIFF_BYTES), SNIFF_BYTES);
	bool has_only_cr = !memchr(head.data, '\n', head.size) && memchr(head.data, '\r', head.size);
	lines->terminator = has_only_cr ? '\r' : '\n';
	return looks_binary(head) ? NULL : g_steal_pointer(&lines);
}

void lines_free(struct lines *lines)
{
	g_string_free(lines->unescaped, true);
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

static bool next_raw_line(struct lines *lines, struct line *line)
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
		lines->plain_bytes = 0;
		return true;
	}
	if (lines->plain_bytes < text.size)
		lines->plain_bytes = escapes_plain_size(held);
	bool is_plain = lines->plain_bytes >= text.size;
	lines->plain_bytes -= MIN(lines->plain_bytes, text.size + 1);
	reader_skip(lines->reader, text.size + (end != NULL));
	line->is_cut = !end && !span_ends_with(text, "\r");
	while (span_take_suffix(&text, "\r"))
		continue;
	span_take_prefix(&text, UTF8_MARK); /* where files were joined */
	line->text = text;
	if (!is_plain)
		lines->escaped = *line;
	return true;
}

bool lines_next(struct lines *lines, struct line *line)
{
	if (!lines->escaped.text.size && !next_raw_line(lines, line))
		return false;
	if (lines->escaped.text.size) {
		escapes_take_line(&lines->escaped.text, lines->unescaped);
		*line = (struct line){ .text = { lines->unescaped->str, lines->unescaped->len },
				       .number = lines->number,
				       .is_cut = lines->escaped.is_cut && !lines->escaped.text.size };
	}
	if (lines->is_output_of_grep || line->number == 1)
		lines->is_output_of_grep |= grep_prefix_remove(&line->text);
	line->stamp = log_prefix_remove(&line->text, &line->log_fields, lines->stamp_size);
	lines->stamp_size = line->stamp.size;
	return true;
}
