/*
 * What `atrace -z` writes: perhaps a line such as "capturing trace... done", then "TRACE:", then trace text as one
 * zlib stream. Several such parts may follow one another, and any bytes may follow the last.
 */
#include "importers/ftrace/compressed.h"

#include "analyzer/base/error.h"
#include "importers/ftrace/text.h"
#include "importers/input/container.h"
#include "importers/text.h"

enum {
	MAX_PREAMBLE_BYTES = 512
};

/* The size of what precedes the stream; 0 if no part starts here. */
static size_t preamble_size(struct span head)
{
	struct span rest;
	if (!span_split(span_first(head, MAX_PREAMBLE_BYTES), "TRACE:", NULL, &rest))
		return 0;
	while (span_take_prefix(&rest, "\r"))
		continue;
	if (!span_take_prefix(&rest, "\n") || rest.size < 2)
		return 0;
	/* zlib's header is "x" and one of four bytes, by the level of compression. */
	unsigned char second = (unsigned char)rest.data[1];
	bool is_zlib = rest.data[0] == 'x' && (second == 0x01 || second == 0x5e || second == 0x9c || second == 0xda);
	return is_zlib ? (size_t)(rest.data - head.data) : 0;
}

static bool sniff(struct span head)
{
	return preamble_size(head) > 0;
}

/* The parts' texts, one after another. */
struct parts {
	struct reader *source;
	struct expansion expansion;
	struct container *container;
	struct reader *text;
	bool has_crlf;
};

static void end_part(struct parts *parts)
{
	g_clear_pointer(&parts->text, reader_free);
	g_clear_pointer(&parts->container, container_free);
}

static bool start_part(struct parts *parts)
{
	struct span head = reader_peek(parts->source, MAX_PREAMBLE_BYTES);
	size_t size = preamble_size(head);
	if (!size)
		return false;
	parts->has_crlf = span_ends_with(span_first(head, size), "\r\n");
	reader_skip(parts->source, size);
	parts->container = container_new(PACKING_ZLIB, parts->source, -1, &parts->expansion);
	parts->text = container_open(parts->container);
	return true;
}

static ssize_t read_parts(void *context, char *buffer, size_t size, GError **error)
{
	struct parts *parts = context;
	while (parts->text || start_part(parts)) {
		struct span text = span_first(reader_peek(parts->text, 1), size);
		if (text.size) {
			memcpy(buffer, text.data, text.size);
			reader_skip(parts->text, text.size);
			return (ssize_t)text.size;
		}
		if (reader_error(parts->text)) {
			g_propagate_error(error, g_error_copy(reader_error(parts->text)));
			return -1;
		}
		end_part(parts);
	}
	return 0;
}

static void read_file(struct reader *reader, struct sink *sink)
{
	static const struct line_parser *const parsers[] = { &ftrace_text_parser };
	struct parts parts = { reader };
	AUTO_FREE(reader) text = reader_new(read_parts, &parts);
	sink_format(sink, "atrace");
	import_text(text, &(struct text){ sink, "" }, parsers, G_N_ELEMENTS(parsers));
	if (reader_error(text))
		sink_warn(sink, UNKNOWN, "%s; %s", reader_error(text)->message,
			  parts.has_crlf ? "`adb shell` has changed its line ends, so capture it with `adb exec-out`"
					 : "the frames before that were kept");
	end_part(&parts);
}

const struct file_importer compressed_atrace_importer = { sniff, read_file };
