/* Reads long numbers eight digits at a time. On rows of time stamps it takes under half the work of span_take_i64(). */
#pragma once

#include "analyzer/base/span.h"

#include <glib.h>

#define EACH_BYTE(byte) (UINT64_C(0x0101010101010101) * (byte))

/* The next eight bytes, the first lowest, with each digit turned into its value. */
static inline uint64_t digit_values(const char *text)
{
	uint64_t bytes;
	memcpy(&bytes, text, sizeof bytes);
	return GUINT64_FROM_LE(bytes) ^ EACH_BYTE('0');
}

/* The top bit of the first byte that is above 9, and perhaps of later ones. */
static inline uint64_t non_digits(uint64_t values)
{
	return ((values + EACH_BYTE(0x7f - 9)) | values) & EACH_BYTE(0x80);
}

/* Joins the first 1 to 8 digits: into pairs, then fours, then one number. */
static inline uint64_t join_digits(uint64_t values, unsigned count)
{
	values <<= 64 - 8 * count;
	values = (values * (10 << 8 | 1)) >> 8 & UINT64_C(0x00ff00ff00ff00ff);
	values = (values * (100 << 16 | 1)) >> 16 & UINT64_C(0x0000ffff0000ffff);
	return (values * (UINT64_C(10000) << 32 | 1)) >> 32;
}

/* The same as span_take_i64(), to which it leaves signs, more than 15 digits and the end of the text. */
static inline bool span_take_long_i64(struct span *text, int64_t *value)
{
	static const uint64_t powers[] = { 1, 10, 100, 1000, 10000, 100000, 1000000, 10000000 };
	if (text->size < 2 * sizeof(uint64_t) || !is_digit(text->data[0]))
		return span_take_i64(text, value);
	uint64_t first = digit_values(text->data);
	uint64_t second = digit_values(text->data + sizeof first);
	unsigned count;
	if (non_digits(first)) {
		count = (unsigned)__builtin_ctzll(non_digits(first)) / 8;
		*value = (int64_t)join_digits(first, count);
	} else if (non_digits(second)) {
		count = (unsigned)__builtin_ctzll(non_digits(second)) / 8;
		*value = (int64_t)(join_digits(first, 8) * powers[count] + (count ? join_digits(second, count) : 0));
		count += 8;
	} else {
		return span_take_i64(text, value);
	}
	text->data += count;
	text->size -= count;
	return true;
}
