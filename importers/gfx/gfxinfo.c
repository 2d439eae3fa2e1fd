/*
 * `dumpsys gfxinfo`, Android 4 to 17. Any part may be missing, and lines that are not these are skipped.
 *
 *	Applications Graphics Acceleration Info:
 *	Uptime: 1052341 Realtime: 9052341
 *	** Graphics info for pid 4821 [com.example.app] **
 *	(the process's summary)
 *		com.example.app/com.example.app.Main/android.view.ViewRootImpl@5ac1f0e (visibility=0)
 *	(a stage table)
 *	Window: com.example.app/com.example.app.Main
 *	(the window's summary)
 *	---PROFILEDATA---
 *	(framestats rows)
 *	---PROFILEDATA---
 *	View hierarchy:
 */
#include "importers/gfx/gfxinfo.h"

#include "analyzer/base/names.h"
#include "analyzer/base/phrase.h"
#include "analyzer/model/kinds/stage_table.h"
#include "importers/gfx/bare_rows.h"
#include "importers/gfx/cells.h"
#include "importers/gfx/refusals.h"
#include "importers/gfx/row_table.h"
#include "importers/gfx/summary_block.h"
#include "importers/gfx/table_header.h"
#include "importers/strays.h"

#define TABLE_MARKER "---PROFILEDATA---"
#define WINDOW_CLASS "/android.view.ViewRootImpl@"

struct process {
	char *name;
	int64_t pid;
	bool has_summary;
	bool has_gpu_histogram; /* which Android prints from the release that added the column GpuCompleted */
	bool lists_windows;     /* between "Profile data in ms:" and "View hierarchy:", or without a header */
};

struct window {
	char *name;
	char *id;
	bool has_heading; /* "Window:", which Android 6 lacks */
	bool has_summary;
	bool has_table;
};

struct gfxinfo {
	struct sink *sink;
	const char *section;
	int64_t uptime_ms;
	struct process process;
	struct window window;
	struct summary_block block;
	struct row_table table;
	int64_t open_marker_line; /* of the current table, until its closing marker */
	int64_t marker_line;      /* of an opening marker whose header has not come yet */
	struct refusals *refusals;
	bool skips_rows; /* of a table that a warning has refused */
	struct strays stray_figures;
	struct strays stray_rows;

	int64_t first_line;     /* that shows this to be a gfxinfo dump */
	bool has_said_anything; /* a record, or a diagnostic that says why there is none */
};

static void *open_parser(struct text *text)
{
	struct gfxinfo *parser = g_new0(struct gfxinfo, 1);
	parser->sink = text->sink;
	parser->section = text->section;
	parser->uptime_ms = parser->open_marker_line = parser->marker_line = parser->first_line = UNKNOWN;
	parser->process = (struct process){ .pid = UNKNOWN, .lists_windows = true };
	summary_block_init(&parser->block, SOURCE_GFXINFO);
	row_table_init(&parser->table);
	parser->refusals = refusals_new(text->sink);
	return parser;
}

static bool recognise(struct gfxinfo *parser, int64_t line)
{
	sink_format(parser->sink, "gfxinfo");
	parser->first_line = known_or(parser->first_line, line);
	return true;
}

/* The caller frees the package. */
static struct subject current_subject(const struct gfxinfo *parser, char **package)
{
	const char *process = parser->process.name;
	*package = process               ? package_of_process(process)
		   : parser->window.name ? package_of_window(parser->window.name)
					 : NULL;
	return (struct subject){ *package, process, parser->process.pid, parser->window.name, parser->window.id };
}

static void end_block(struct gfxinfo *parser)
{
	if (summary_block_is_empty(&parser->block))
		return;
	parser->process.has_gpu_histogram = parser->block.summary.printed.profile.histograms[HISTOGRAM_GPU].known;
	struct summary *summary = &parser->block.summary;
	if (summary_block_check(&parser->block, parser->sink)) {
		g_autofree char *package = NULL;
		summary->subject = current_subject(parser, &package);
		summary->uptime_ms = parser->uptime_ms;
		summary->has_process_summary = parser->window.name && parser->process.has_summary;
		summary->is_echo = summary->has_process_summary && !parser->window.has_heading &&
				   printed_profile_models(&summary->printed).oldest == MODEL_ANDROID_6;
		recognise(parser, summary->line);
		sink_put(parser->sink, summary);
		parser->has_said_anything = true;
		*(parser->window.name ? &parser->window.has_summary : &parser->process.has_summary) = !summary->is_echo;
	}
	summary_block_reset(&parser->block);
}

static void send_rows(struct gfxinfo *parser)
{
	GArray *frames = parser->table.frames;
	bool is_stage_table = parser->table.kind == &stage_table_kind;
	bool is_dated = is_known(parser->uptime_ms);
	/* An empty table still says which counters the window's rows are to be compared with. */
	if (!frames->len && (is_stage_table || !is_dated || !parser->window.has_summary))
		return;
	bool is_positional = is_stage_table && (!is_dated || !parser->window.id);
	for (guint i = 0; is_stage_table && i < frames->len; i++)
		g_array_index(frames, struct frame, i).cells[CELL_DUMP_TIME] =
			is_positional ? parser->table.first_line : parser->uptime_ms * NS_PER_MS;
	g_autofree char *package = NULL;
	struct frame_dump dump = {
		.kind = parser->table.kind,
		.subject = current_subject(parser, &package),
		.line = parser->table.first_line,
		.uptime_ms = parser->uptime_ms,
		.is_positional = is_positional,
		.has_window_summary = parser->window.has_summary,
		.has_process_summary = parser->process.has_summary,
		.frames = (void *)frames->data,
		.frame_count = frames->len,
	};
	sink_put(parser->sink, &dump);
	parser->has_said_anything = true;
	g_array_set_size(frames, 0);
}

static void end_table(struct gfxinfo *parser)
{
	if (parser->table.kind)
		send_rows(parser);
	if (is_known(parser->open_marker_line))
		sink_warn(parser->sink, parser->open_marker_line,
			  "this table has no closing " TABLE_MARKER "; "
			  "the dump was cut short, and its complete rows are kept");
	parser->table.kind = NULL;
	parser->skips_rows = false;
	parser->open_marker_line = UNKNOWN;
}

static void end_window(struct gfxinfo *parser)
{
	end_block(parser);
	end_table(parser);
	g_free(parser->window.name);
	g_free(parser->window.id);
	parser->window = (struct window){ 0 };
}

static void end_process(struct gfxinfo *parser)
{
	end_window(parser);
	g_free(parser->process.name);
	parser->process = (struct process){ .pid = UNKNOWN, .lists_windows = true };
}

static void end_dump(void *state)
{
	struct gfxinfo *parser = state;
	end_process(parser);
	parser->uptime_ms = UNKNOWN;
}

/* meminfo prints this line too, and it is a valid anchor there as well. */
static bool take_anchor(struct gfxinfo *parser, struct span rest, const struct line *line)
{
	struct clock_anchor anchor = { .line = line->number };
	if (line->is_cut || !span_to_i64(span_take_word(&rest), &anchor.uptime_ms) ||
	    !span_equals(span_take_word(&rest), "Realtime:") || !span_to_i64(span_trim(rest), &anchor.realtime_ms) ||
	    anchor.uptime_ms < 0 || anchor.realtime_ms < 0 ||
	    MAX(anchor.uptime_ms, anchor.realtime_ms) >= PLAUSIBLE_LIMIT / NS_PER_MS)
		return false;
	end_dump(parser);
	parser->uptime_ms = anchor.uptime_ms;
	sink_put(parser->sink, &anchor);
	return true;
}

static bool take_process_header(struct gfxinfo *parser, struct span rest, const struct line *line)
{
	end_process(parser);
	int64_t pid;
	struct span name;
	if (span_take_i64(&rest, &pid) && pid >= 0 && span_split(rest, "[", NULL, &rest) &&
	    span_split_last(rest, "]", &name, NULL))
		parser->process = (struct process){ .name = name_from_bytes(name), .pid = pid, .lists_windows = true };
	else
		sink_warn(parser->sink, line->number, "expected \"pid NUMBER [PROCESS]\"; what follows has no process");
	return recognise(parser, line->number);
}

static bool take_window_title(struct gfxinfo *parser, struct span text)
{
	struct span name;
	struct span rest;
	if (!parser->process.lists_windows || !memchr(text.data, '@', text.size) ||
	    !span_split_last(text, WINDOW_CLASS, &name, &rest))
		return false;
	struct span id = span_take_word(&rest);
	if (rest.size && !span_starts_with(span_trim_start(rest), "(visibility="))
		return false;
	end_window(parser);
	parser->window.name = name_from_bytes(name);
	parser->window.id = name_from_bytes(id);
	return true;
}

static bool take_window_heading(struct gfxinfo *parser, struct span name)
{
	if (!parser->window.name || parser->window.has_heading || parser->window.has_table) {
		end_window(parser);
		parser->window.name = name_from_bytes(name);
	}
	end_table(parser);
	parser->window.has_heading = true;
	return true;
}

static bool take_marker(struct gfxinfo *parser, const struct line *line)
{
	end_block(parser);
	parser->open_marker_line = UNKNOWN;
	parser->marker_line = parser->table.kind && parser->table.kind != &stage_table_kind ? UNKNOWN : line->number;
	end_table(parser);
	return recognise(parser, line->number);
}

static bool begin_table(struct gfxinfo *parser, struct span header, const struct line *line)
{
	end_block(parser);
	end_table(parser);
	/* A second table is from another dump, whose summary was not saved. */
	if (parser->window.has_table) {
		parser->window.has_summary = parser->process.has_summary = false;
		parser->uptime_ms = UNKNOWN;
	}
	row_table_begin(&parser->table, header, line, parser->sink);
	if (parser->table.kind && parser->table.kind != &stage_table_kind) {
		if (parser->process.has_gpu_histogram &&
		    table_header_column(&parser->table.header, CELL_GPU_COMPLETED) < 0)
			sink_warn(parser->sink, line->number,
				  "this table has no column GpuCompleted, though the dump has GPU times, so its rows "
				  "give none and are replayed as Android 10's");
		parser->window.has_table = true;
		parser->open_marker_line = parser->marker_line;
	}
	parser->marker_line = UNKNOWN;
	parser->skips_rows = !parser->table.kind;
	parser->has_said_anything |= parser->skips_rows;
	return recognise(parser, line->number);
}

/* A bugreport's other services print lines like gfxinfo's, and fail in the same words. */
static bool is_in_own_section(const struct gfxinfo *parser)
{
	return !*parser->section || strcmp(parser->section, "gfxinfo") == 0;
}

static bool take_row(struct gfxinfo *parser, struct span text, const struct line *line)
{
	if (!row_table_take(&parser->table, text, line, parser->sink))
		return false;
	if (parser->table.frames->len == MAX_DUMP_FRAMES)
		send_rows(parser);
	return true;
}

/* grep leaves rows without their header. */
static bool take_bare_row(struct gfxinfo *parser, struct span text, const struct line *line)
{
	if (parser->table.kind || parser->skips_rows || !is_in_own_section(parser) || !is_bare_row(text))
		return false;
	g_autofree char *header = header_for_bare_row(text);
	if (!header) {
		strays_add(&parser->stray_rows, line->number);
		return false;
	}
	begin_table(parser, span_of(header), line);
	sink_note(parser->sink, line->number,
		  "these framestats rows lack their header, so they are read as Android's %d columns; rows of "
		  "several windows cannot be told apart without the lines between them",
		  parser->table.header.column_count);
	return take_row(parser, text, line);
}

static bool take_refusal(struct gfxinfo *parser, struct span text, const struct line *line)
{
	if (!is_in_own_section(parser) || !refusals_take(parser->refusals, text, line->number, parser->process.name))
		return false;
	parser->has_said_anything = true;
	return recognise(parser, line->number);
}

static bool take_summary_line(struct gfxinfo *parser, struct span text, const struct line *line)
{
	enum block_fit fit = summary_block_take(&parser->block, text, line, parser->sink);
	if (fit == BLOCK_LACKS_START && is_in_own_section(parser))
		strays_add(&parser->stray_figures, line->number);
	if (fit != BLOCK_IS_FULL)
		return fit == BLOCK_TAKES;
	/* Summaries with nothing between them, as grep leaves, are successive dumps. */
	end_block(parser);
	parser->uptime_ms = UNKNOWN;
	return summary_block_take(&parser->block, text, line, parser->sink) == BLOCK_TAKES;
}

static bool take_structure(struct gfxinfo *parser, struct span text, const struct line *line)
{
	struct span rest = text;
	if (span_equals(text, "Applications Graphics Acceleration Info:")) {
		end_dump(parser);
		return recognise(parser, line->number);
	}
	if (span_equals(text, "View hierarchy:") && is_known(parser->first_line)) {
		end_window(parser);
		parser->process.lists_windows = false;
		return true;
	}
	if (span_equals(text, "Profile data in ms:")) {
		end_window(parser);
		parser->process.lists_windows = true;
		return recognise(parser, line->number);
	}
	if (span_take_prefix(&rest, "Uptime: "))
		return take_anchor(parser, rest, line);
	if (span_take_prefix(&rest, "** Graphics info for pid "))
		return take_process_header(parser, rest, line);
	if (span_take_prefix(&rest, "Window:"))
		return take_window_heading(parser, span_trim_start(rest));
	if (span_equals(text, TABLE_MARKER))
		return take_marker(parser, line);
	return take_refusal(parser, text, line) || take_window_title(parser, text);
}

static bool take_line(void *state, const struct line *line)
{
	struct gfxinfo *parser = state;
	struct span text = span_trim(line->text);
	if (!text.size)
		return false;
	if (take_row(parser, text, line))
		return true;
	/* Only framestats tables have an end marker; a stage table ends at the first line that is not a row. */
	if (parser->table.kind == &stage_table_kind)
		end_table(parser);
	/* Searching all other sections of a bugreport for headers took a quarter of the time to parse it. */
	if ((is_in_own_section(parser) || parser->process.name) && is_table_header(text))
		return begin_table(parser, text, line);
	if (take_bare_row(parser, text, line))
		return true;
	text = without_padding(text);
	return take_summary_line(parser, text, line) || take_structure(parser, text, line);
}

static void pause_parser(void *state)
{
	end_block(state);
}

static void close_parser(void *state)
{
	struct gfxinfo *parser = state;
	if (parser->stray_figures.count)
		sink_warn(
			parser->sink, parser->stray_figures.first_line,
			"skipped %s of summaries that lack \"Total frames rendered\"; when filtering a dump, keep that "
			"line and \"Stats since\"",
			phrase_plural(parser->stray_figures.count, "line").text);
	if (parser->stray_rows.count)
		sink_warn(parser->sink, parser->stray_rows.first_line,
			  "skipped what looks like %s of frames without a header; put back the line that starts with "
			  "\"Flags\" or \"Draw\"",
			  phrase_plural(parser->stray_rows.count, "row").text);
	parser->has_said_anything |= parser->stray_figures.count || parser->stray_rows.count;
	if (is_known(parser->first_line) && !parser->has_said_anything && !parser->table.damaged_rows)
		sink_warn(parser->sink, parser->first_line,
			  "this gfxinfo dump has no frames. Use the app first, then capture: "
			  "adb shell dumpsys gfxinfo PACKAGE framestats. "
			  "Before Android 6, first set \"Profile GPU rendering\" to \"In adb shell dumpsys gfxinfo\"");
	refusals_close(parser->refusals);
	row_table_clear(&parser->table);
	g_free(parser);
}

const struct line_parser gfxinfo_parser = {
	.open = open_parser,
	.take = take_line,
	.pause = pause_parser,
	.end_section = end_dump,
	.close = close_parser,
};
