/*
 * Polls of `dumpsys SurfaceFlinger --latency LAYER`, appended. Each is the refresh period and 127 rows, oldest first,
 * of desired present time, present time and ready time. Unused slots are zeros, and a pending fence is 2^63 - 1.
 * Some builds of Android 16 print at most 64 rows, and no zeros.
 *
 *	16666666
 *	0	0	0
 *	52000100000	52031000000	52009400000
 *	52016700000	9223372036854775807	52026100000
 *
 * Bare numbers are common in other logs, so a period line is never claimed, and a poll starts only with a row that
 * could be little else.
 */
#include "importers/surfaceflinger/latency.h"

#include "analyzer/base/phrase.h"
#include "analyzer/model/kinds/sf_latency.h"
#include "importers/surfaceflinger/layers.h"

#define LAYER_ADVICE \
	"check the layer name. List the names with `adb shell dumpsys SurfaceFlinger --list`, and pass one whole and " \
	"quoted; from Android 15, only the name inside RequestedLayerState{...}. A game draws on the SurfaceView " \
	"layer marked (BLAST). Some builds of Android 16 give no rows for an idle layer either. Android 14 from QPR2 " \
	"gives none for any layer; use --timestats there"

enum {
	RING_ROWS = 127,
	LONGEST_LINE = 128,
	OTHER_LINES_ALLOWED = 4, /* besides one for each poll, in a file that is taken for an empty capture */
};

#define SHORTEST_DISPLAY_PERIOD_NS (4 * NS_PER_MS)
#define LONGEST_DISPLAY_PERIOD_NS (50 * NS_PER_MS)

struct row {
	int64_t desired_ns;
	int64_t present_ns;
	int64_t ready_ns;
	bool has_tabs;
};

struct latency {
	struct text *text;
	int64_t period_ns;
	bool follows_period; /* no row or other text has come since */

	int64_t block_rows; /* 0 outside a block */
	int64_t poll_blocks;
	int64_t previous_present_ns;
	GArray *frames;
	int64_t first_line;

	bool has_frames;
	struct layers *layers;
	int last_layer;             /* the highest layer that a warning has named */
	struct phrase heading;      /* the last line of other text */
	struct phrase poll_heading; /* `heading` when the current block began */
	int64_t polls;              /* lines that could be a display's period */
	int64_t polls_with_rows;
	int64_t first_poll_line;
	int64_t own_lines;
	int64_t last_line;
};

static void *open_parser(struct text *text)
{
	struct latency *latency = g_new(struct latency, 1);
	*latency = (struct latency){
		.text = text,
		.period_ns = UNKNOWN,
		.first_poll_line = UNKNOWN,
		.layers = layers_new(),
		.frames = g_array_new(false, false, sizeof(struct frame)),
	};
	return latency;
}

static void warn_of_layer(struct latency *latency, int layer)
{
	struct sink *sink = latency->text->sink;
	const char *heading = latency->poll_heading.text;
	if (layer == NO_LAYER)
		sink_warn(sink, latency->first_line,
			  "skipped a poll that contradicts each of this file's %d layers; give each layer its own file",
			  MAX_LAYERS);
	else if (layer > latency->last_layer)
		sink_warn(
			sink, latency->first_line,
			"this poll%s%s%s contradicts the earlier ones, so the file holds several layers or boots; its "
			"frames are reported apart, as \"layer %d\". Poll one layer by its full name, with its #number",
			*heading ? " (\"" : "", heading, *heading ? "\")" : "", layer + 1);
	latency->last_layer = MAX(latency->last_layer, layer);
}

/* A file's first layer has no name, so that it merges with the polls of other files. */
static void send_frames(struct latency *latency)
{
	if (!latency->frames->len)
		return;
	struct sink *sink = latency->text->sink;
	const struct frame *frames = (void *)latency->frames->data;
	int layer = layers_place(latency->layers, frames, latency->frames->len, latency->poll_heading.text);
	struct phrase name = phrase_printf("layer %d", layer + 1);
	struct frame_dump dump = {
		.kind = &sf_latency_kind,
		.subject = { .pid = UNKNOWN, .window_name = layer ? name.text : NULL },
		.line = latency->first_line,
		.uptime_ms = UNKNOWN,
		.frames = frames,
		.frame_count = latency->frames->len,
	};
	sink_format(sink, "sf-latency");
	warn_of_layer(latency, layer);
	if (!latency->has_frames && !is_known(latency->period_ns))
		sink_note(sink, latency->first_line,
			  "these rows of --latency lack the refresh period above them; give --refresh-hz");
	if (layer != NO_LAYER)
		sink_put(sink, &dump);
	g_array_set_size(latency->frames, 0);
	latency->has_frames = true;
}

static void end_block(void *state)
{
	struct latency *latency = state;
	send_frames(latency);
	latency->block_rows = 0;
}

static bool is_time(int64_t value)
{
	return value > 0 && is_plausible(value);
}

static bool parse_row(struct span text, struct row *row)
{
	row->has_tabs = memchr(text.data, '\t', text.size) != NULL;
	return span_to_i64(span_take_word(&text), &row->desired_ns) &&
	       span_to_i64(span_take_word(&text), &row->present_ns) &&
	       span_to_i64(span_take_word(&text), &row->ready_ns) && !text.size;
}

static bool is_near(int64_t a_ns, int64_t b_ns)
{
	return is_time(a_ns) && is_time(b_ns) && ABS(a_ns - b_ns) < NS_PER_S;
}

/* /proc/PID/schedstat also has three numbers, but its last is a small count. */
static bool can_start_block(const struct latency *latency, const struct row *row)
{
	bool is_unused = !row->desired_ns && !row->present_ns && !row->ready_ns;
	bool are_clock_times = row->present_ns >= NS_PER_S && (row->ready_ns >= NS_PER_S || row->ready_ns <= 0);
	if (latency->follows_period)
		return row->has_tabs || is_unused || are_clock_times;
	if (is_unused)
		return row->has_tabs && latency->poll_blocks;
	return are_clock_times && (is_near(row->present_ns, row->ready_ns) || (row->has_tabs && latency->poll_blocks));
}

static void begin_block(struct latency *latency)
{
	latency->previous_present_ns = UNKNOWN;
	latency->follows_period = false;
	latency->polls_with_rows += ++latency->poll_blocks == 1;
	latency->poll_heading = latency->heading;
	latency->heading.text[0] = '\0';
}

/* Time goes back where a filter took out the line between two polls, or where another layer's rows begin. */
static bool goes_back(const struct latency *latency, int64_t present_ns)
{
	const GArray *frames = latency->frames;
	return frames->len &&
	       present_ns <= g_array_index(frames, struct frame, frames->len - 1).cells[CELL_LATENCY_PRESENT];
}

static void add_row(struct latency *latency, const struct row *row, const struct line *line)
{
	int64_t previous_ns = latency->previous_present_ns;
	latency->block_rows++;
	latency->previous_present_ns = is_time(row->present_ns) ? row->present_ns : UNKNOWN;
	if (row->present_ns > 0 && row->present_ns < INT64_MAX && !is_time(row->present_ns))
		sink_warn(latency->text->sink, line->number, "skipped a row whose present time no clock can reach");
	if (!is_time(row->present_ns) || row->present_ns == previous_ns)
		return;
	if (latency->frames->len == MAX_DUMP_FRAMES || line->number - latency->first_line > INT32_MAX ||
	    goes_back(latency, row->present_ns))
		send_frames(latency);
	if (!latency->frames->len)
		latency->first_line = line->number;
	struct frame frame;
	frame_init(&frame);
	frame.line_offset = (int32_t)(line->number - latency->first_line);
	frame.cells[CELL_LATENCY_PRESENT] = row->present_ns;
	frame.cells[CELL_LATENCY_UNUSED] = 0;
	frame.cells[CELL_LATENCY_PREVIOUS_PRESENT] = previous_ns < row->present_ns ? previous_ns : UNKNOWN;
	frame.cells[CELL_LATENCY_DESIRED_PRESENT] = is_time(row->desired_ns) ? row->desired_ns : UNKNOWN;
	frame.cells[CELL_LATENCY_READY] = is_time(row->ready_ns) && !line->is_cut ? row->ready_ns : UNKNOWN;
	frame.cells[CELL_LATENCY_PERIOD] = latency->period_ns;
	g_array_append_val(latency->frames, frame);
}

static void begin_poll(struct latency *latency, int64_t period_ns, int64_t line)
{
	end_block(latency);
	latency->period_ns = period_ns >= NS_PER_MS && period_ns <= NS_PER_S ? period_ns : UNKNOWN;
	latency->follows_period = is_known(latency->period_ns) || latency->has_frames;
	latency->poll_blocks = 0;
	if (period_ns < SHORTEST_DISPLAY_PERIOD_NS || period_ns > LONGEST_DISPLAY_PERIOD_NS)
		return;
	latency->own_lines++;
	latency->polls++;
	latency->first_poll_line = known_or(latency->first_poll_line, line);
}

/* The damaged row may have been a frame, so the next frame's interval is unknown. */
static bool skip_damaged_row(struct latency *latency, const struct line *line)
{
	sink_warn(latency->text->sink, line->number, "skipped a %s row: expected three times in ns",
		  line->is_cut ? "cut-off" : "damaged");
	latency->previous_present_ns = UNKNOWN;
	latency->block_rows++;
	return true;
}

static bool take_numbers(struct latency *latency, struct span text, const struct line *line)
{
	bool expects_rows = latency->block_rows && latency->block_rows < RING_ROWS;
	int64_t period_ns;
	struct row row;
	if (span_to_i64(text, &period_ns) && !(expects_rows && line->is_cut)) {
		begin_poll(latency, period_ns, line->number);
		return false;
	}
	if (!parse_row(text, &row))
		return expects_rows && (line->is_cut || memchr(text.data, '\t', text.size)) &&
		       skip_damaged_row(latency, line);
	if (!expects_rows && !(latency->block_rows && row.has_tabs) && !can_start_block(latency, &row))
		return false;
	if (!latency->block_rows)
		begin_block(latency);
	add_row(latency, &row, line);
	latency->own_lines++;
	return true;
}

static void keep_heading(struct latency *latency, struct span text)
{
	memcpy(latency->heading.text, text.data, text.size);
	latency->heading.text[text.size] = '\0';
}

static bool take_line(void *state, const struct line *line)
{
	struct latency *latency = state;
	latency->last_line = line->number;
	if (*latency->text->section)
		return false;
	struct span text = span_trim(line->text);
	if (text.size && text.size <= LONGEST_LINE && (is_digit(text.data[0]) || text.data[0] == '-') &&
	    take_numbers(latency, text, line))
		return true;
	if (text.size && text.size < sizeof latency->heading.text && !is_digit(text.data[0]))
		keep_heading(latency, text);
	latency->own_lines += !text.size || text.data[0] == '#' || text.data[0] == '@';
	/* Only a full block ends at other text, which lets double-spaced copies and stray messages through. */
	if (latency->block_rows >= RING_ROWS)
		end_block(latency);
	else if (memchr(text.data, '\t', latency->block_rows ? text.size : 0))
		latency->previous_present_ns = UNKNOWN;
	return false;
}

static void pause_parser(void *state)
{
	struct latency *latency = state;
	if (latency->block_rows)
		latency->poll_blocks = 0;
	end_block(latency);
}

static void report_empty_polls(const struct latency *latency)
{
	struct sink *sink = latency->text->sink;
	int64_t other_lines = latency->last_line - latency->own_lines;
	if (latency->has_frames && latency->polls > latency->polls_with_rows) {
		sink_note(sink, UNKNOWN, "no rows in %s: at those moments no layer had the name, or it was idle",
			  phrase_plural(latency->polls - latency->polls_with_rows, "poll").text);
	} else if (!latency->has_frames && latency->polls && other_lines <= latency->polls + OTHER_LINES_ALLOWED) {
		sink_format(sink, "sf-latency");
		sink_warn(sink, latency->first_poll_line, "%s: " LAYER_ADVICE,
			  latency->polls_with_rows ? "no frames, since the layer has shown none"
						   : "no frames, only the refresh period");
	}
}

static void close_parser(void *state)
{
	struct latency *latency = state;
	report_empty_polls(latency);
	g_array_unref(latency->frames);
	layers_free(latency->layers);
	g_free(latency);
}

const struct line_parser sf_latency_parser = {
	.open = open_parser,
	.take = take_line,
	.pause = pause_parser,
	.end_section = end_block,
	.close = close_parser,
};
