#include "importers/input/decoder.h"

#include <errno.h>

enum {
	SNIFF_BYTES = 128
};

struct decoder {
	struct reader *source;
	struct reader *converted; /* NULL for UTF-8 */
	GIConv conversion;
};

static ssize_t read_converted(void *context, char *buffer, size_t size, G_GNUC_UNUSED GError **error)
{
	struct decoder *decoder = context;
	struct span bytes = reader_peek(decoder->source, MAX_CHARACTER_BYTES);
	struct span rest = bytes;
	size_t room = size;
	g_iconv(decoder->conversion, (char **)&rest.data, &rest.size, &buffer, &room);
	if (room == size && rest.size >= 2) {
		/* Half a surrogate pair, which a console's code page can leave behind, becomes U+FFFD. */
		room -= (size_t)g_unichar_to_utf8(0xfffd, buffer);
		rest.size -= 2;
	}
	reader_skip(decoder->source, bytes.size - rest.size);
	return (ssize_t)(size - room);
}

/* Looks for a byte-order mark, or for ASCII in 16-bit units. `low` is the place of a unit's low byte. */
static bool is_utf16(struct span head, size_t low)
{
	size_t ascii_units = 0;
	for (size_t at = 0; at + 2 <= head.size; at += 2)
		ascii_units += !head.data[at + !low] && head.data[at + low] >= '\t' && head.data[at + low] <= '~';
	return span_starts_with(head, low ? "\xfe\xff" : "\xff\xfe") ||
	       (ascii_units >= 4 && ascii_units * 2 > head.size * 3 / 4);
}

struct decoder *decoder_new(struct reader *source)
{
	struct decoder *decoder = g_new0(struct decoder, 1);
	decoder->source = source;
	struct span head = span_first(reader_peek(source, SNIFF_BYTES), SNIFF_BYTES);
	const char *encoding = is_utf16(head, 0) ? "UTF-16LE" : is_utf16(head, 1) ? "UTF-16BE" : NULL;
	if (encoding) {
		decoder->conversion = g_iconv_open("UTF-8", encoding);
		if ((intptr_t)decoder->conversion == -1)
			g_error("this system's iconv cannot read %s: %s", encoding, g_strerror(errno));
		decoder->converted = reader_new(read_converted, decoder);
	}
	if (span_starts_with(reader_peek(decoder_text(decoder), strlen(UTF8_MARK)), UTF8_MARK))
		reader_skip(decoder_text(decoder), strlen(UTF8_MARK));
	return decoder;
}

struct reader *decoder_text(struct decoder *decoder)
{
	return decoder->converted ?: decoder->source;
}

void decoder_free(struct decoder *decoder)
{
	if (decoder->converted) {
		reader_free(decoder->converted);
		g_iconv_close(decoder->conversion);
	}
	g_free(decoder);
}

GString *decode_text(struct span bytes)
{
	AUTO_FREE(reader) reader = reader_of_bytes(bytes);
	AUTO_FREE(decoder) decoder = decoder_new(reader);
	struct span text = reader_peek(decoder_text(decoder), SIZE_MAX);
	return g_string_new_len(text.data, (gssize)text.size);
}
