#include "analyzer/model/timings.h"

static uint32_t *put_value(uint32_t *words, uint64_t value)
{
	if (value >= TIMING_ESCAPE) {
		*words++ = TIMING_ESCAPE;
		*words++ = GUINT32_TO_LE((uint32_t)(value >> 32));
	}
	*words++ = GUINT32_TO_LE((uint32_t)value);
	return words;
}

void timings_append(GString *packed, int64_t *previous_start_ns, const struct timing *timing)
{
	uint32_t words[6];
	uint32_t *end = put_value(words, (uint64_t)wrapping_sub(timing->start_ns, *previous_start_ns));
	end = put_value(end, (uint64_t)timing->duration_ns << 1 | timing->is_janky);
	g_string_append_len(packed, (const char *)words, (const char *)end - (const char *)words);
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
