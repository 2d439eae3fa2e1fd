#include "importers/input/utf16.h"

enum {
	SNIFF_BYTES = 128,
	BLOCK_BYTES = 8192,
	REPLACEMENT_CHARACTER = 0xfffd,
};

struct utf16 {
	struct reader *source;
	struct reader *converted;
	bool is_big_endian;
	GString *block;
	size_t block_offset;
};

static gunichar unit_at(const char *bytes, bool is_big_endian)
{
	return (gunichar)((unsigned char)bytes[!is_big_endian] << 8 | (unsigned char)bytes[is_big_endian]);
}

/* Unlike iconv, goes on after half a surrogate pair, which a console's code page can leave behind. */
static void convert_block(struct utf16 *utf16)
{
	struct span bytes = reader_peek(utf16->source, 4);
	size_t at = 0;
	g_string_truncate(utf16->block, 0);
	utf16->block_offset = 0;
	while (at < BLOCK_BYTES && at + (at ? 4 : 2) <= bytes.size) {
		gunichar character = unit_at(bytes.data + at, utf16->is_big_endian);
		at += 2;
		gunichar next = at + 2 <= bytes.size ? unit_at(bytes.data + at, utf16->is_big_endian) : 0;
		if ((character & 0xfc00) == 0xd800 && (next & 0xfc00) == 0xdc00) {
			character = 0x10000 + ((character & 0x3ff) << 10 | (next & 0x3ff));
			at += 2;
		}
		if (character < 0x80)
			g_string_append_c(utf16->block, (char)character);
		else
			g_string_append_unichar(utf16->block,
						g_unichar_validate(character) ? character : REPLACEMENT_CHARACTER);
	}
	reader_skip(utf16->source, at);
}

static ssize_t read_converted(void *context, char *buffer, size_t size, G_GNUC_UNUSED GError **error)
{
	struct utf16 *utf16 = context;
	if (utf16->block_offset == utf16->block->len)
		convert_block(utf16);
	size_t count = MIN(size, utf16->block->len - utf16->block_offset);
	memcpy(buffer, utf16->block->str + utf16->block_offset, count);
	utf16->block_offset += count;
	return (ssize_t)count;
}

static bool looks_like_utf16(struct span head, bool is_big_endian)
{
	if (head.size >= 2 && unit_at(head.data, is_big_endian) == 0xfeff)
		return true;
	size_t ascii_units = 0;
	for (size_t at = 0; at + 2 <= head.size; at += 2) {
		gunichar unit = unit_at(head.data + at, is_big_endian);
		ascii_units += unit >= '\t' && unit <= '~';
	}
	return ascii_units >= 4 && ascii_units * 2 > head.size * 3 / 4;
}

struct utf16 *utf16_detect(struct reader *source)
{
	struct span head = span_first(reader_peek(source, SNIFF_BYTES), SNIFF_BYTES);
	bool is_little_endian = looks_like_utf16(head, false);
	if (!is_little_endian && !looks_like_utf16(head, true))
		return NULL;
	struct utf16 *utf16 = g_new0(struct utf16, 1);
	utf16->source = source;
	utf16->converted = reader_new(read_converted, utf16);
	utf16->is_big_endian = !is_little_endian;
	utf16->block = g_string_sized_new(BLOCK_BYTES);
	return utf16;
}

struct reader *utf16_reader(struct utf16 *utf16)
{
	return utf16->converted;
}

void utf16_free(struct utf16 *utf16)
{
	reader_free(utf16->converted);
	g_string_free(utf16->block, true);
	g_free(utf16);
}
