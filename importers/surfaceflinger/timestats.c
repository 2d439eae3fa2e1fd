/*
 * `dumpsys SurfaceFlinger --timestats -dump`, from Android 9. A global part is followed by a block for each layer, and
 * from Android 12 for each of its rates, which then come before the name. The same keys occur in both.
 *
 *	SurfaceFlinger TimeStats:
 *	statsStart = 1760000000
 *	totalFrames = 640
 *	displayRefreshRate = 60 fps
 *	layerName = SurfaceView[com.example.game/com.example.game.Main](BLAST)#12
 *	totalFrames = 598
 *	present2present histogram is as below:
 *	0ms=0 ... 16ms=590 17ms=8 ...
 */
#include "importers/surfaceflinger/timestats.h"

#include "analyzer/base/names.h"
#include "analyzer/base/phrase.h"
#include "analyzer/rules/jank/timestats_rates.h"
#include "importers/strays.h"

#define DUMP_HEADING "SurfaceFlinger TimeStats:"

enum {
	MAX_NAME_BYTES = 4096,
	MAX_UNKNOWN_LINES = 20, /* in a row, after which the dump is taken to have ended */
};

/* What tells the blocks of one layer apart, besides the game mode. */
enum block_key {
	KEY_REFRESH_RATE,
	KEY_RENDER_RATE,
	KEY_UID,
	BLOCK_KEY_COUNT
};

static const char *const block_key_names[BLOCK_KEY_COUNT] = { "displayRefreshRate", "renderRate", "uid" };

struct dump {
	int64_t line; /* of its heading; UNKNOWN for a fragment */
	int64_t start_unix_ms;
	int64_t end_unix_ms;
	int64_t display_frames;
	int64_t late_display_frames;
	int64_t layers;
};

struct timestats {
	struct sink *sink;
	bool is_in_dump;
	int unknown_lines;
	struct dump dump;
	int64_t block_keys[BLOCK_KEY_COUNT];
	bool expects_intervals;
	struct strays unused_histograms;
	struct strays nameless_totals;
	bool has_noted_no_start;
	GString *time_by_rate; /* of the file's last dump that has it */

	char *layer_name; /* NULL outside a layer's block */
	char *package;
	GString *block_id;
	bool is_damaged;
	struct summary summary;
};

static void forget_block_keys(struct timestats *stats)
{
	for (int i = 0; i < BLOCK_KEY_COUNT; i++)
		stats->block_keys[i] = UNKNOWN;
}

static void *open_parser(struct text *text)
{
	struct timestats *stats = g_new0(struct timestats, 1);
	stats->sink = text->sink;
	stats->block_id = g_string_new(NULL);
	stats->time_by_rate = g_string_new(NULL);
	forget_block_keys(stats);
	return stats;
}

/* A frame with causes on both sides is the app's, as in Perfetto. */
static void derive_blame(struct profile *profile)
{
	int64_t app_frames = profile_timeline(profile, TIMELINE_APP_DEADLINE);
	if (!is_known(app_frames) || profile->counters[COUNTER_JANKY] < app_frames)
		return;
	profile_set_timeline(profile, TIMELINE_APP_JANK, app_frames);
	profile_set_timeline(profile, TIMELINE_SYSTEM_JANK, profile->counters[COUNTER_JANKY] - app_frames);
}

static void send_layer(struct timestats *stats)
{
	struct summary *summary = &stats->summary;
	struct profile *profile = &summary->printed.profile;
	if (!is_known(profile->counters[COUNTER_TOTAL])) {
		sink_warn(stats->sink, summary->line, "skipped a layer without totalFrames");
		return;
	}
	/* A histogram that was never touched is not printed. */
	profile->histograms[HISTOGRAM_PRESENT].known |= profile->counters[COUNTER_TOTAL] == 0;
	if (!profile->histograms[HISTOGRAM_PRESENT].known && !stats->is_damaged)
		sink_warn(stats->sink, summary->line,
			  "this layer has no present2present histogram, so its intervals and FPS are unknown");
	if (!is_known(summary->start_unix_ms) && !stats->has_noted_no_start)
		sink_note(stats->sink, summary->line,
			  "no \"statsStart\", so these counters are taken to overlap no other dump's");
	stats->has_noted_no_start |= !is_known(summary->start_unix_ms);
	derive_blame(profile);
	g_autofree char *package_of_layer = package_of_window(stats->layer_name);
	summary->subject.package = stats->package ?: package_of_layer;
	summary->subject.window_name = stats->layer_name;
	summary->subject.window_id = stats->block_id->len ? stats->block_id->str : NULL;
	sink_format(stats->sink, "sf-timestats");
	sink_put(stats->sink, summary);
}

static void end_layer(struct timestats *stats)
{
	if (stats->layer_name)
		send_layer(stats);
	g_clear_pointer(&stats->layer_name, g_free);
	g_clear_pointer(&stats->package, g_free);
	stats->expects_intervals = false;
}

static void end_dump(void *state)
{
	struct timestats *stats = state;
	const struct dump *dump = &stats->dump;
	if (!stats->is_in_dump)
		return;
	end_layer(stats);
	forget_block_keys(stats);
	stats->is_in_dump = false;
	if (!dump->layers)
		sink_warn(stats->sink, dump->line,
			  "these timestats have no layers. Start with `adb shell dumpsys SurfaceFlinger --timestats "
			  "-clear -enable`, use the app, and then dump with `--timestats -dump`");
	else if (dump->late_display_frames > 0 && is_known(dump->display_frames))
		sink_note(stats->sink, dump->line,
			  "SurfaceFlinger itself presented %s of its %s late; that is no app's jank",
			  phrase_count(dump->late_display_frames).text,
			  phrase_plural(dump->display_frames, "frame").text);
}

static void begin_dump(struct timestats *stats, int64_t line)
{
	stats->is_in_dump = true;
	stats->dump = (struct dump){ line, UNKNOWN, UNKNOWN, UNKNOWN, UNKNOWN, 0 };
}

static void begin_layer(struct timestats *stats, struct span name, int64_t line)
{
	end_layer(stats);
	stats->dump.layers++;
	stats->layer_name = name_from_bytes(span_first(name, MAX_NAME_BYTES));
	stats->is_damaged = false;
	g_string_truncate(stats->block_id, 0);
	for (int i = 0; i < BLOCK_KEY_COUNT; i++)
		if (is_known(stats->block_keys[i]))
			g_string_append_printf(stats->block_id, "%s%s=%" PRId64, stats->block_id->len ? " " : "",
					       block_key_names[i], stats->block_keys[i]);
	forget_block_keys(stats);
	summary_init(&stats->summary, SOURCE_SF_TIMESTATS);
	stats->summary.line = line;
	stats->summary.start_unix_ms = stats->dump.start_unix_ms;
	stats->summary.end_unix_ms = stats->dump.end_unix_ms;
}

static int64_t read_count(struct timestats *stats, struct span value, const struct line *line)
{
	int64_t count;
	if (!span_to_i64(value, &count) || count < 0 || count > MAX_DEVICE_COUNT)
		sink_warn(stats->sink, line->number, "skipped a value: expected a count from 0 to 4294967295");
	else if (line->is_cut && count)
		sink_warn(stats->sink, line->number, "skipped a value: the file ends here, perhaps inside the number");
	else
		return count;
	return UNKNOWN;
}

static int64_t read_unix_ms(struct timestats *stats, struct span seconds, const struct line *line)
{
	int64_t count = read_count(stats, seconds, line);
	return is_known(count) ? count * 1000 : UNKNOWN;
}

static void read_global_value(struct timestats *stats, struct span key, struct span value, const struct line *line)
{
	if (span_equals(key, "statsStart"))
		stats->dump.start_unix_ms = read_unix_ms(stats, value, line);
	else if (span_equals(key, "statsEnd"))
		stats->dump.end_unix_ms = read_unix_ms(stats, value, line);
	else if (span_equals(key, "totalFrames"))
		stats->dump.display_frames = read_count(stats, value, line);
	else if (span_equals(key, "missedFrames"))
		stats->dump.late_display_frames = read_count(stats, value, line);
}

static void read_layer_value(struct timestats *stats, struct span key, struct span value, const struct line *line)
{
	struct summary *summary = &stats->summary;
	struct profile *profile = &summary->printed.profile;
	bool is_name = value.size && value.size <= MAX_NAME_BYTES && !line->is_cut;
	if (span_equals(key, "totalFrames")) {
		profile->counters[COUNTER_TOTAL] = read_count(stats, value, line);
	} else if (span_equals(key, "jankyFrames")) {
		profile->counters[COUNTER_JANKY] = read_count(stats, value, line);
	} else if (span_equals(key, "statsStart") && !is_known(summary->start_unix_ms)) {
		summary->start_unix_ms = read_unix_ms(stats, value, line);
	} else if (span_equals(key, "statsEnd") && !is_known(summary->end_unix_ms)) {
		summary->end_unix_ms = read_unix_ms(stats, value, line);
	} else if (span_equals(key, "packageName") && is_name && !stats->package) {
		stats->package = name_from_bytes(value);
	} else if (span_equals(key, "gameMode") && is_name && stats->block_id->len < MAX_NAME_BYTES) {
		g_autofree char *mode = name_from_bytes(value);
		g_string_append_printf(stats->block_id, "%sgameMode=%s", stats->block_id->len ? " " : "", mode);
	}
	for (enum timeline_counter i = 0; i < TIMELINE_COUNTER_COUNT; i++)
		if (timeline_infos[i].printed && span_equals(key, timeline_infos[i].printed))
			profile_set_timeline(profile, i, read_count(stats, value, line));
}

/* Returns what is wrong with the line, or NULL. */
static const char *parse_intervals(struct span text, struct histogram *histogram, bool *has_last_bucket)
{
	for (struct span pair; (pair = span_take_word(&text)).size;) {
		int64_t label_ms;
		int64_t count;
		if (!span_take_i64(&pair, &label_ms) || !span_take_prefix(&pair, "ms=") || !span_to_i64(pair, &count) ||
		    count < 0 || count > MAX_DEVICE_COUNT)
			return "expected pairs such as 16ms=120";
		int bucket = bucket_of_label(HISTOGRAM_PRESENT, label_ms);
		if (bucket < 0)
			return "it has a bucket that Android does not";
		histogram->frames[bucket] = count;
		*has_last_bucket = bucket == bucket_scales[HISTOGRAM_PRESENT].count - 1;
	}
	return NULL;
}

static void read_intervals(struct timestats *stats, struct span text, const struct line *line)
{
	struct profile *profile = &stats->summary.printed.profile;
	struct histogram histogram = { .known = true };
	bool has_last_bucket = false;
	const char *fault = parse_intervals(text, &histogram, &has_last_bucket);
	/* A line that was cut short is as good as whole if it already holds every frame. */
	bool lacks_frames = histogram_sum(&histogram) < profile->counters[COUNTER_TOTAL];
	if (line->is_cut)
		fault = lacks_frames ? "the file ends inside it" : NULL;
	else if (!fault && lacks_frames && !has_last_bucket)
		fault = "the line was cut short, as by a terminal or a paste; redirect the dump to a file instead";
	stats->is_damaged = fault != NULL;
	if (fault)
		sink_warn(stats->sink, line->number, "skipped the present2present histogram: %s", fault);
	else
		profile->histograms[HISTOGRAM_PRESENT] = histogram;
}

static bool split_pair(struct span text, struct span *key, struct span *value)
{
	if (!span_split(text, "=", key, value))
		return false;
	*key = span_trim(*key);
	*value = span_trim(*value);
	for (size_t i = 0; i < key->size; i++)
		if (!g_ascii_isalnum(key->data[i]))
			return false;
	return key->size > 0;
}

/* These keys are also read outside a dump, where they may be the start of a fragment. */
static bool take_block_head(struct timestats *stats, struct span key, struct span value, const struct line *line)
{
	if (span_equals(key, "layerName")) {
		if (!stats->is_in_dump)
			begin_dump(stats, UNKNOWN);
		begin_layer(stats, value, line->number);
		return true;
	}
	for (int i = 0; i < BLOCK_KEY_COUNT; i++) {
		if (span_equals(key, block_key_names[i])) {
			end_layer(stats);
			span_take_i64(&value, &stats->block_keys[i]);
			return stats->is_in_dump;
		}
	}
	return false;
}

/* Android 10 and 11 print "90fps=3700ms 60fps=297492ms", and later releases a line for each, as "120fps = 3776ms". */
static bool take_time_by_rate(struct timestats *stats, struct span text)
{
	if (stats->layer_name || !span_starts_with_digit(text) || !span_contains(text, "fps") ||
	    !span_ends_with(text, "ms"))
		return false;
	for (size_t i = 0; i < text.size && stats->time_by_rate->len < MAX_NAME_BYTES; i++) {
		if (g_ascii_isgraph(text.data[i]))
			g_string_append_c(stats->time_by_rate, text.data[i]);
		if (span_ends_with(span_first(text, i + 1), "ms"))
			g_string_append_c(stats->time_by_rate, ' ');
	}
	return true;
}

/*
 * A filter may have removed the heading of the next dump, or the name of the next layer. So a key that the current
 * layer already has ends that layer.
 */
static void end_full_layer(struct timestats *stats, struct span key, int64_t line)
{
	if (!stats->layer_name || !is_known(stats->summary.printed.profile.counters[COUNTER_TOTAL]))
		return;
	if (span_equals(key, "statsStart")) {
		end_dump(stats);
		begin_dump(stats, line);
	} else if (span_equals(key, "totalFrames")) {
		end_layer(stats);
		strays_add(&stats->nameless_totals, line);
	}
}

static bool take_dump_line(struct timestats *stats, struct span text, const struct line *line)
{
	struct span key;
	struct span value;
	if (span_ends_with(text, " is as below:") || span_ends_with(text, " for this layer:")) {
		if (span_starts_with(text, "displayConfigStats "))
			g_string_truncate(stats->time_by_rate, 0);
		stats->expects_intervals = stats->layer_name && span_starts_with(text, "present2present ");
		if (!stats->expects_intervals && span_contains(text, " histogram "))
			strays_add(&stats->unused_histograms, line->number);
		return true;
	}
	if (take_time_by_rate(stats, text))
		return true;
	if (!split_pair(text, &key, &value))
		return false;
	end_full_layer(stats, key, line->number);
	if (span_starts_with_digit(key)) {
		if (stats->expects_intervals)
			read_intervals(stats, text, line);
		stats->expects_intervals = false;
	} else if (take_block_head(stats, key, value, line)) {
		return true;
	} else if (stats->layer_name) {
		read_layer_value(stats, key, value, line);
	} else if (!stats->dump.layers) {
		read_global_value(stats, key, value, line);
	}
	return true;
}

/* Other dumps print `layerName=` too, but never with the blanks of Android 10 or the trailing one of 9. */
static bool take_fragment_start(struct timestats *stats, struct span text, const struct line *line)
{
	struct span key;
	struct span value;
	if (span_starts_with(text, "statsStart = ")) {
		begin_dump(stats, line->number);
		return take_dump_line(stats, text, line);
	}
	bool may_be_head = span_starts_with(text, "layerName = ") || span_starts_with(text, "layerName= ") ||
			   span_starts_with(text, "displayRefreshRate = ") || span_starts_with(text, "renderRate = ") ||
			   span_starts_with(text, "uid = ");
	return may_be_head && split_pair(text, &key, &value) && take_block_head(stats, key, value, line);
}

static bool take_line(void *state, const struct line *line)
{
	struct timestats *stats = state;
	struct span text = span_trim(line->text);
	if (!text.size)
		return false;
	if (span_equals(text, DUMP_HEADING)) {
		end_dump(stats);
		begin_dump(stats, line->number);
		sink_format(stats->sink, "sf-timestats");
	} else if (!(stats->is_in_dump ? take_dump_line : take_fragment_start)(stats, text, line)) {
		if (stats->is_in_dump && ++stats->unknown_lines > MAX_UNKNOWN_LINES)
			end_dump(stats);
		return false;
	}
	stats->unknown_lines = 0;
	return true;
}

static void close_parser(void *state)
{
	struct timestats *stats = state;
	if (stats->unused_histograms.count)
		sink_note(stats->sink, stats->unused_histograms.first_line,
			  "did not use %s of timestats; frame times come from present2present alone",
			  phrase_plural(stats->unused_histograms.count, "other histogram").text);
	if (stats->nameless_totals.count)
		sink_note(stats->sink, stats->nameless_totals.first_line, "skipped %s with no layerName of its own",
			  phrase_plural(stats->nameless_totals.count, "totalFrames line").text);
	if (stats->time_by_rate->len)
		sink_fact(stats->sink, FACT_TIME_BY_RATE, g_strchomp(stats->time_by_rate->str));
	g_string_free(stats->time_by_rate, true);
	g_string_free(stats->block_id, true);
	g_free(stats);
}

const struct line_parser sf_timestats_parser = {
	.open = open_parser,
	.take = take_line,
	.end_section = end_dump,
	.close = close_parser,
};
