#include "analyzer/timings.h"

static void append_word(GString *packed, uint32_t word)
{
	for (int shift = 0; shift < 32; shift += 8)
		g_string_append_c(packed, (char)(word >> shift));
}

static void append_value(GString *packed, uint64_t value)
{
	if (value >= TIMING_ESCAPE) {
		append_word(packed, TIMING_ESCAPE);
		append_word(packed, (uint32_t)(value >> 32));
	}
	append_word(packed, (uint32_t)value);
}

void timings_append(GString *packed, int64_t *previous_start_ns, const struct timing *timing)
{
	append_value(packed, (uint64_t)wrapping_sub(timing->start_ns, *previous_start_ns));
	append_value(packed, (uint64_t)timing->duration_ns << 1 | timing->is_janky);
	*previous_start_ns = timing->start_ns;
}

static uint64_t take_word(struct span *packed)
{
	uint32_t word = 0;
	if (packed->size >= sizeof word)
		memcpy(&word, packed->data, sizeof word);
	*packed = span_from(*packed, sizeof word);
	return GUINT32_FROM_LE(word);
}

struct span timings_take_escaped(struct span packed, uint64_t values[2])
{
	for (int i = 0; i < 2; i++) {
		values[i] = take_word(&packed);
		if (values[i] == TIMING_ESCAPE) {
			values[i] = take_word(&packed) << 32;
			values[i] |= take_word(&packed);
		}
	}
	return packed;
}
