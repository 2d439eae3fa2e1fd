/* A borrowed run of bytes, and the steps that parsers take through one. `take` functions advance the span. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

struct span {
	const char *data;
	size_t size;
};

static inline struct span span_of(const char *text)
{
	return (struct span){ text, strlen(text) };
}

static inline struct span span_first(struct span text, size_t size)
{
	return (struct span){ text.data, size < text.size ? size : text.size };
}

static inline struct span span_from(struct span text, size_t offset)
{
	size_t skipped = offset < text.size ? offset : text.size;
	return (struct span){ text.data + skipped, text.size - skipped };
}

static inline bool span_starts_with(struct span text, const char *prefix)
{
	size_t size = strlen(prefix);
	return text.size >= size && memcmp(text.data, prefix, size) == 0;
}

static inline bool span_ends_with(struct span text, const char *suffix)
{
	size_t size = strlen(suffix);
	return text.size >= size && memcmp(text.data + text.size - size, suffix, size) == 0;
}

static inline bool span_equals(struct span text, const char *other)
{
	return text.size == strlen(other) && span_starts_with(text, other);
}

static inline bool span_take_prefix(struct span *text, const char *prefix)
{
	if (!span_starts_with(*text, prefix))
		return false;
	*text = span_from(*text, strlen(prefix));
	return true;
}

static inline bool span_take_suffix(struct span *text, const char *suffix)
{
	if (!span_ends_with(*text, suffix))
		return false;
	text->size -= strlen(suffix);
	return true;
}

static inline bool is_blank(char c)
{
	return c == ' ' || c == '\t';
}

static inline bool is_digit(char c)
{
	return c >= '0' && c <= '9';
}

static inline bool span_starts_with_digit(struct span text)
{
	return text.size && is_digit(text.data[0]);
}

static inline struct span span_trim_start(struct span text)
{
	while (text.size && is_blank(text.data[0]))
		text = span_from(text, 1);
	return text;
}

static inline struct span span_trim(struct span text)
{
	while (text.size && is_blank(text.data[text.size - 1]))
		text.size--;
	return span_trim_start(text);
}

/* Takes a decimal integer, or returns false and leaves the text alone if there is none or it exceeds 64 bits. */
static inline bool span_take_i64(struct span *text, int64_t *value)
{
	enum {
		MAX_DIGITS = 19
	};
	bool negative = text->size && text->data[0] == '-';
	size_t at = negative;
	uint64_t magnitude = 0;
	for (; at < text->size && is_digit(text->data[at]); at++)
		magnitude = magnitude * 10 + (uint64_t)(text->data[at] - '0');
	size_t digits = at - negative;
	if (digits == 0 || digits > MAX_DIGITS || magnitude > (uint64_t)INT64_MAX + negative)
		return false;
	*value = (int64_t)(negative ? 0 - magnitude : magnitude);
	*text = span_from(*text, at);
	return true;
}

/* True only if the whole text is one integer. */
static inline bool span_to_i64(struct span text, int64_t *value)
{
	int64_t parsed;
	if (!span_take_i64(&text, &parsed) || text.size)
		return false;
	*value = parsed;
	return true;
}

/* Reads "12.34" or "12,34" exactly, times 10^decimals: with 6 decimals, ms become ns. A sign is refused. */
bool span_to_fixed(struct span text, unsigned decimals, int64_t *value);

/* Skips blanks and takes the next word. Returns an empty span at the end of the text. */
struct span span_take_word(struct span *text);

/* Returns the text before the separator and moves past it. Without a separator, it takes all the text. */
struct span span_take_field(struct span *text, char separator);

/* Splits around the first or the last `separator`. Either output may be NULL. */
bool span_split(struct span text, const char *separator, struct span *before, struct span *after);
bool span_split_last(struct span text, const char *separator, struct span *before, struct span *after);

static inline bool span_contains(struct span text, const char *part)
{
	return span_split(text, part, NULL, NULL);
}
