#include "importers/bounded_json.h"

enum {
	MAX_FILE_MIB = 256,
	MAX_TREE_MIB = 192,
	/* Upper bounds of what jansson allocates, in bytes. */
	OBJECT_COST = 256,
	ARRAY_COST = 176,
	KEY_COST = 128,
	STRING_COST = 48,
	VALUE_COST = 56,
	TEXT_BYTE_COST = 3,
};

struct feed {
	struct reader *reader;
	int64_t tree_bytes;
	bool is_in_string;
	bool is_escaped;
	bool is_too_big;
};

static int cost_of(struct feed *feed, char c)
{
	if (feed->is_in_string) {
		feed->is_in_string = feed->is_escaped || c != '"';
		feed->is_escaped = !feed->is_escaped && c == '\\';
		return TEXT_BYTE_COST + 1;
	}
	switch (c) {
	case '"':
		feed->is_in_string = true;
		return STRING_COST;
	case '{':
		return OBJECT_COST;
	case '[':
		return ARRAY_COST;
	case ':':
		return KEY_COST;
	case ',':
		return VALUE_COST;
	default:
		return g_ascii_isspace(c) ? 0 : TEXT_BYTE_COST;
	}
}

/* Gson and Python write these where JSON has no number. Returns the size of the one that comes next, or 0. */
static size_t size_of_non_number(struct reader *reader)
{
	static const char *const words[] = { "NaN", "Infinity", "-Infinity" };
	struct span ahead = reader_peek(reader, strlen("-Infinity"));
	for (size_t i = 0; i < G_N_ELEMENTS(words); i++)
		if (span_starts_with(ahead, words[i]))
			return strlen(words[i]);
	return 0;
}

static bool may_start_non_number(struct span text)
{
	return text.data[0] == 'N' || text.data[0] == 'I' ||
	       (text.data[0] == '-' && !span_starts_with_digit(span_from(text, 1)));
}

static size_t feed_parser(void *buffer, size_t size, void *context)
{
	struct feed *feed = context;
	size_t replaced = feed->is_in_string ? 0 : size_of_non_number(feed->reader);
	struct span bytes = span_first(replaced ? span_of("null") : reader_peek(feed->reader, size), size);
	for (size_t i = 0; i < bytes.size; i++) {
		if (i && !feed->is_in_string && may_start_non_number(span_from(bytes, i)))
			bytes.size = i; /* the next call starts there */
		else
			feed->tree_bytes += cost_of(feed, bytes.data[i]);
	}
	feed->is_too_big = feed->tree_bytes > MAX_TREE_MIB << 20 || reader_offset(feed->reader) > MAX_FILE_MIB << 20;
	if (feed->is_too_big || !bytes.size)
		return 0;
	memcpy(buffer, bytes.data, bytes.size);
	reader_skip(feed->reader, replaced ?: bytes.size);
	return bytes.size;
}

json_t *read_bounded_json(struct reader *reader, struct sink *sink)
{
	struct feed feed = { reader };
	json_error_t error;
	json_t *root = json_load_callback(feed_parser, &feed, JSON_DECODE_INT_AS_REAL, &error);
	if (!root && feed.is_too_big)
		sink_warn(sink, UNKNOWN,
			  "not read: this JSON is over %d MiB, or would take over %d MiB of memory (about two million "
			  "numbers); split it",
			  MAX_FILE_MIB, MAX_TREE_MIB);
	else if (!root)
		sink_warn(sink, error.line > 0 ? error.line : UNKNOWN, "not read: damaged or cut-off JSON (%s)",
			  error.text);
	return root;
}
