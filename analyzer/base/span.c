#include "analyzer/base/span.h"

bool span_to_fixed(struct span text, unsigned decimals, int64_t *value)
{
	int64_t result;
	if (!span_starts_with_digit(text) || !span_take_i64(&text, &result))
		return false;
	if (text.size && !((span_take_prefix(&text, ".") || span_take_prefix(&text, ",")) && text.size))
		return false;
	for (size_t i = 0; i < text.size; i++)
		if (!is_digit(text.data[i]))
			return false;
	for (size_t i = 0; i < decimals; i++)
		if (__builtin_mul_overflow(result, 10, &result) ||
		    __builtin_add_overflow(result, i < text.size ? text.data[i] - '0' : 0, &result))
			return false;
	*value = result;
	return true;
}

struct span span_take_word(struct span *text)
{
	struct span rest = span_trim_start(*text);
	size_t size = 0;
	while (size < rest.size && !is_blank(rest.data[size]))
		size++;
	*text = span_from(rest, size);
	return span_first(rest, size);
}

struct span span_take_field(struct span *text, char separator)
{
	const char *end = text->size ? memchr(text->data, separator, text->size) : NULL;
	struct span field = end ? span_first(*text, (size_t)(end - text->data)) : *text;
	*text = span_from(*text, field.size + 1);
	return field;
}

static bool split_at(struct span text, size_t offset, size_t separator_size, struct span *before, struct span *after)
{
	if (before)
		*before = span_first(text, offset);
	if (after)
		*after = span_from(text, offset + separator_size);
	return true;
}

bool span_split(struct span text, const char *separator, struct span *before, struct span *after)
{
	size_t size = strlen(separator);
	/* Most texts lack even the first byte, and memchr() finds that out in a tenth of memmem()'s time. */
	const char *found = text.size ? memchr(text.data, *separator, text.size) : NULL;
	if (found && size > 1)
		found = memmem(found, text.size - (size_t)(found - text.data), separator, size);
	return found && split_at(text, (size_t)(found - text.data), size, before, after);
}

bool span_split_last(struct span text, const char *separator, struct span *before, struct span *after)
{
	size_t size = strlen(separator);
	for (size_t end = text.size; end >= size && end > 0; end--)
		if (memcmp(text.data + end - size, separator, size) == 0)
			return split_at(text, end - size, size, before, after);
	return false;
}
