#include "importers/gfx/summary_block.h"

enum field {
	FIELD_COUNTER = 0,
	FIELD_PERCENTILE = FIELD_COUNTER + COUNTER_COUNT,
	FIELD_HISTOGRAM = FIELD_PERCENTILE + PERCENTILE_COUNT,
	FIELD_FILTERED = FIELD_HISTOGRAM + HISTOGRAM_KIND_COUNT,
	FIELD_SINCE,
	FIELD_END,
	FIELD_COUNT,
	FIELD_UNKNOWN_COUNTER,
	FIELD_TOTAL = FIELD_COUNTER + COUNTER_TOTAL,
};

enum {
	LONGEST_LABEL = 48
};

static const char *label_of(int field)
{
	static const char *const others[] = { "HISTOGRAM", "GPU HISTOGRAM", "Note", "Stats since", "Stats end" };
	if (field < FIELD_PERCENTILE)
		return counter_infos[field].printed;
	return field < FIELD_HISTOGRAM ? percentile_infos[field - FIELD_PERCENTILE].printed
				       : others[field - FIELD_HISTOGRAM];
}

/* Some builds word a counter differently, so each is also known by its start, in either case. */
static int field_of_counter_label(struct span label)
{
	static const struct {
		const char *start;
		enum counter counter;
	} spellings[] = {
		{ "Number Missed Vsync", COUNTER_MISSED_VSYNC },
		{ "Number High input", COUNTER_HIGH_INPUT_LATENCY },
		{ "Number Slow UI", COUNTER_SLOW_UI_THREAD },
		{ "Number Slow bitmap", COUNTER_SLOW_BITMAP_UPLOAD },
		{ "Number Slow issue", COUNTER_SLOW_ISSUE_DRAW },
		{ "Number Slow draw", COUNTER_SLOW_ISSUE_DRAW },
		{ "Number Frame deadline", COUNTER_MISSED_DEADLINE },
	};
	/* A word in parentheses, such as "(legacy)", makes another counter. */
	for (size_t i = 0; i < G_N_ELEMENTS(spellings) && !span_contains(label, "("); i++) {
		size_t size = strlen(spellings[i].start);
		if (label.size >= size && g_ascii_strncasecmp(label.data, spellings[i].start, size) == 0)
			return FIELD_COUNTER + (int)spellings[i].counter;
	}
	return FIELD_UNKNOWN_COUNTER;
}

/* Returns FIELD_COUNT if the line is not a field. */
static int field_of(struct span text, struct span *value)
{
	/* Nearly every line of a bugreport comes through here, and few start as a label does. */
	if (!text.size || !strchr("GHJNST59", text.data[0]))
		return FIELD_COUNT;
	const char *colon = memchr(text.data, ':', MIN(text.size, LONGEST_LABEL));
	if (!colon)
		return FIELD_COUNT;
	struct span label = span_first(text, (size_t)(colon - text.data));
	*value = span_trim_start(span_from(text, label.size + 1));
	int field = 0;
	while (field < FIELD_COUNT && !(label_of(field)[0] == text.data[0] && span_equals(label, label_of(field))))
		field++;
	if (field == FIELD_COUNT && (span_starts_with(label, "Number ") || span_starts_with(label, "Janky frames ")) &&
	    !span_starts_with(label, "Number of "))
		return field_of_counter_label(label);
	return field == FIELD_FILTERED && !span_starts_with(*value, "Data has been filtered") ? FIELD_COUNT : field;
}

void summary_block_init(struct summary_block *block, enum source source)
{
	block->summary.source = source;
	block->unknown_counter_block = UNKNOWN;
	summary_block_reset(block);
}

void summary_block_reset(struct summary_block *block)
{
	summary_init(&block->summary, block->summary.source);
	block->stats_end = UNKNOWN;
	block->seen_fields = 0;
	block->is_damaged = false;
}

static bool take_count(struct span *text, int64_t *count)
{
	return span_take_i64(text, count) && *count >= 0 && *count <= MAX_DEVICE_COUNT;
}

/* A number that ends a cut file is whole if another digit would make it impossible. */
static bool is_surely_whole(int64_t count, int64_t most)
{
	return count == 0 || (is_known(most) && 10 * count > most);
}

static const char *read_counter(struct summary_block *block, int counter, struct span value, bool is_cut)
{
	int64_t *counters = block->summary.printed.profile.counters;
	int64_t count;
	if (!take_count(&value, &count) || (value.size && !is_blank(value.data[0])))
		return "expected a count from 0 to 4294967295";
	int64_t most = counters[COUNTER_TOTAL];
	if (is_cut && !value.size &&
	    !is_surely_whole(count, counter == COUNTER_HIGH_INPUT_LATENCY && is_known(most) ? 2 * most : most))
		return "the file ends here, perhaps inside the number";
	counters[counter] = count;
	return NULL;
}

static const char *read_with_unit(struct span value, const char *unit, int64_t *number)
{
	int64_t parsed;
	if (!span_take_suffix(&value, unit) || !span_to_i64(value, &parsed) || parsed < 0 || !is_plausible(parsed))
		return "expected a whole number and its unit";
	*number = parsed;
	return NULL;
}

static const char *read_histogram(struct summary_block *block, enum histogram_kind kind, struct span value, bool is_cut)
{
	const struct bucket_scale *scale = &bucket_scales[kind];
	struct profile *profile = &block->summary.printed.profile;
	int64_t total = profile->counters[COUNTER_TOTAL];
	struct histogram histogram = { .known = true };
	int64_t sum = 0;
	int next = 0;
	int64_t label_ms;
	int64_t frames;
	for (; span_take_i64(&value, &label_ms) && span_take_prefix(&value, "ms=") && take_count(&value, &frames);
	     value = span_trim_start(value)) {
		int bucket = next < scale->count && scale->label_ms(next) == label_ms ? next
										      : bucket_of_label(kind, label_ms);
		if (bucket < next)
			return "its labels are not Android's, in ascending order";
		if (is_cut && !value.size && !is_surely_whole(frames, is_known(total) ? total - sum : UNKNOWN))
			return "the file ends here, perhaps inside the number";
		histogram.frames[bucket] = frames;
		sum += frames;
		next = bucket + 1;
	}
	/* A line that was cut short is as good as whole if it already holds every frame. */
	if (next < scale->count && sum != total)
		return "the line was cut short, as by a terminal or a paste; redirect the dump to a file instead";
	profile->histograms[kind] = histogram;
	return NULL;
}

/* Returns what is wrong with the value, or NULL. */
static const char *read_field(struct summary_block *block, int field, struct span value, bool is_cut)
{
	if (field < FIELD_PERCENTILE)
		return read_counter(block, field, value, is_cut);
	if (field < FIELD_HISTOGRAM)
		return read_with_unit(value, "ms", &block->summary.printed.percentiles_ms[field - FIELD_PERCENTILE]);
	if (field < FIELD_FILTERED)
		return read_histogram(block, (enum histogram_kind)(field - FIELD_HISTOGRAM), value, is_cut);
	if (field != FIELD_FILTERED)
		return read_with_unit(value, "ns",
				      field == FIELD_SINCE ? &block->summary.stats_since_ns : &block->stats_end);
	block->summary.is_filtered = true;
	return NULL;
}

static void note_unknown_counter(struct summary_block *block, struct span text, int64_t line, struct sink *sink)
{
	struct span label = span_take_field(&text, ':');
	/* A log of polls prints the same lines in each block. */
	block->unknown_counter_block = known_or(block->unknown_counter_block, block->summary.line);
	if (block->unknown_counter_block == block->summary.line)
		sink_note(sink, line, "skipped the unknown counter \"%.*s\", here and in any later summary",
			  (int)label.size, label.data);
}

enum block_fit summary_block_take(struct summary_block *block, struct span text, const struct line *line,
				  struct sink *sink)
{
	struct span value = text;
	int field = field_of(text, &value);
	bool can_start = field == FIELD_FILTERED || field == FIELD_SINCE || field == FIELD_TOTAL;
	bool is_repeat = block->seen_fields & 1U << field;
	if (can_start && (is_repeat || block->seen_fields & 1U << FIELD_TOTAL))
		return BLOCK_IS_FULL;
	if (field == FIELD_UNKNOWN_COUNTER && !summary_block_is_empty(block)) {
		note_unknown_counter(block, text, line->number, sink);
		return BLOCK_TAKES;
	}
	if (field >= FIELD_COUNT)
		return BLOCK_IGNORES;
	if (is_repeat || (!can_start && summary_block_is_empty(block)))
		return field < FIELD_FILTERED && span_starts_with_digit(value) ? BLOCK_LACKS_START : BLOCK_IGNORES;

	block->summary.line = known_or(block->summary.line, line->number);
	block->seen_fields |= 1U << field;
	const char *problem = read_field(block, field, value, line->is_cut);
	/* Other services print `Stats since` in forms of their own. */
	if (problem && block->seen_fields != 1U << FIELD_SINCE) {
		sink_warn(sink, line->number, "left out \"%s\": %s", label_of(field), problem);
		block->is_damaged = true;
	}
	return BLOCK_TAKES;
}

/* The last line that the release must have printed, judging by the lines before it. */
static int last_expected_field(const struct summary_block *block)
{
	if (block->seen_fields & 1U << (FIELD_COUNTER + COUNTER_JANKY_LEGACY))
		return FIELD_HISTOGRAM + HISTOGRAM_GPU;
	if (block->seen_fields & 1U << (FIELD_PERCENTILE + PERCENTILE_50))
		return FIELD_HISTOGRAM + HISTOGRAM_FRAME;
	return FIELD_COUNTER + COUNTER_SLOW_ISSUE_DRAW;
}

bool summary_block_check(const struct summary_block *block, struct sink *sink)
{
	const struct summary *summary = &block->summary;
	bool has_total = is_known(summary->printed.profile.counters[COUNTER_TOTAL]);
	int last = has_total ? last_expected_field(block) : FIELD_TOTAL;
	if ((has_total || is_known(summary->stats_since_ns)) && !block->is_damaged &&
	    !(block->seen_fields & 1U << last))
		sink_warn(sink, summary->line, "this summary ends before \"%s\"; the dump was cut short or filtered",
			  label_of(last));
	else if (has_total && !is_known(summary->stats_since_ns))
		sink_note(sink, summary->line,
			  "no \"Stats since\", so these counters are taken to overlap no other dump's");
	return has_total;
}
