#include "importers/gfx/row_table.h"

#include "analyzer/jank/framestats.h"
#include "analyzer/jank/stage_table.h"

enum {
	QUOTED_BYTES = 24,
	MS_DECIMALS = 6,
};

/* Every release prints these. */
static const enum framestats_cell required_cells[] = {
	CELL_FLAGS,
	CELL_INTENDED_VSYNC,
	CELL_VSYNC,
	CELL_HANDLE_INPUT_START,
	CELL_SYNC_QUEUED,
	CELL_SYNC_START,
	CELL_ISSUE_DRAW_COMMANDS_START,
	CELL_SWAP_BUFFERS,
	CELL_FRAME_COMPLETED,
};

void row_table_init(struct row_table *table)
{
	table->kind = NULL;
	table->frames = g_array_new(false, false, sizeof(struct frame));
}

void row_table_clear(struct row_table *table)
{
	g_array_unref(table->frames);
}

static bool is_framestats_header(struct span text)
{
	return span_starts_with(text, "Flags,") && span_contains(text, "IntendedVsync");
}

static bool is_stage_header(struct span text)
{
	return span_take_prefix(&text, "Draw") && text.size && is_blank(text.data[0]) &&
	       span_ends_with(text, "Execute");
}

bool is_table_header(struct span text)
{
	return is_framestats_header(text) || is_stage_header(text);
}

static int cell_named(const struct frame_kind *kind, struct span name)
{
	for (int cell = 0; cell < kind->cell_count; cell++) {
		const char *header = kind->cells[cell].header;
		if (header && name.size && header[0] == name.data[0] && span_equals(name, header))
			return cell;
	}
	return NO_CELL;
}

static int column_of(const struct row_table *table, int cell)
{
	const int8_t *found = memchr(table->cells, cell, (size_t)table->column_count);
	return found ? (int)(found - table->cells) : -1;
}

static void check_framestats_header(struct row_table *table, const struct line *line, struct sink *sink)
{
	for (size_t i = 0; i < G_N_ELEMENTS(required_cells); i++) {
		if (column_of(table, (int)required_cells[i]) < 0) {
			sink_warn(sink, line->number, "skipped a table that has no column %s",
				  framestats_kind.cells[required_cells[i]].header);
			table->kind = NULL;
			return;
		}
	}
	/* Android 12 to 15 name these two in the wrong order. */
	int interval_column = column_of(table, CELL_FRAME_INTERVAL);
	table->swaps_interval = interval_column >= 0 && interval_column < column_of(table, CELL_FRAME_START_TIME);
}

void row_table_begin(struct row_table *table, struct span header, const struct line *line, struct sink *sink)
{
	bool is_framestats = is_framestats_header(header);
	table->kind = is_framestats ? &framestats_kind : &stage_table_kind;
	table->first_line = line->number + 1;
	table->stage_rows = 0;
	for (table->column_count = 0; header.size; table->column_count++) {
		if (table->column_count == MAX_COLUMNS) {
			sink_warn(sink, line->number, "skipped a table of more than %d columns", MAX_COLUMNS);
			table->kind = NULL;
			return;
		}
		struct span name = is_framestats ? span_trim(span_take_field(&header, ',')) : span_take_word(&header);
		table->cells[table->column_count] = (int8_t)cell_named(table->kind, name);
	}
	if (is_framestats)
		check_framestats_header(table, line, sink);
}

static bool is_interval(int64_t ns)
{
	return ns >= NS_PER_MS && ns <= NS_PER_S;
}

static void repair_interval(struct frame *frame)
{
	int64_t headed_interval = frame->cells[CELL_FRAME_INTERVAL];
	int64_t headed_start = frame->cells[CELL_FRAME_START_TIME];
	if (is_interval(headed_start) || !is_interval(headed_interval)) {
		frame->cells[CELL_FRAME_INTERVAL] = headed_start;
		frame->cells[CELL_FRAME_START_TIME] = headed_interval;
	}
}

static bool warn_of_row(const struct row_table *table, int column, struct span rest, const struct line *line,
			struct sink *sink)
{
	struct span found = span_first(span_take_field(&rest, ','), QUOTED_BYTES);
	if (line->is_cut && !rest.size)
		sink_warn(sink, line->number, "skipped a row that the end of the file cuts off");
	else if (column == table->column_count || (!found.size && !rest.size))
		sink_warn(sink, line->number, "skipped a row: expected %d columns as in the header, found %s",
			  table->column_count, column == table->column_count ? "more" : "fewer");
	else
		sink_warn(sink, line->number, "skipped a row: expected a number in column %d, found \"%.*s\"",
			  column + 1, (int)found.size, found.data);
	return false;
}

static bool read_framestats_row(const struct row_table *table, struct span text, const struct line *line,
				struct sink *sink, struct frame *frame)
{
	for (int column = 0; column < table->column_count; column++) {
		struct span rest = text;
		int64_t value;
		if (!span_take_i64(&text, &value) || !(span_take_prefix(&text, ",") || (!text.size && !line->is_cut)))
			return warn_of_row(table, column, rest, line, sink);
		if (table->cells[column] != NO_CELL)
			frame->cells[table->cells[column]] = MAX(value, -INT64_MAX);
	}
	if (text.size)
		return warn_of_row(table, table->column_count, text, line, sink);
	if (!is_plausible(frame->cells[CELL_SYNC_START]) || !is_plausible(frame->cells[CELL_INTENDED_VSYNC])) {
		sink_warn(sink, line->number, "skipped a row whose SyncStart or IntendedVsync cannot be a time");
		return false;
	}
	if (table->swaps_interval)
		repair_interval(frame);
	return true;
}

static bool read_stage_row(struct row_table *table, struct span text, const struct line *line, struct sink *sink,
			   struct frame *frame)
{
	frame->cells[CELL_POSITION] = table->stage_rows++;
	for (int column = 0; column < table->column_count; column++) {
		struct span word = span_take_word(&text);
		int64_t value_ns;
		bool has_both_decimals = word.size > 3 && !is_digit(word.data[word.size - 3]);
		if (!span_to_fixed(word, MS_DECIMALS, &value_ns) || (line->is_cut && !text.size && !has_both_decimals))
			return warn_of_row(table, column, word, line, sink);
		if (table->cells[column] != NO_CELL)
			frame->cells[table->cells[column]] = value_ns;
	}
	return !text.size || warn_of_row(table, table->column_count, text, line, sink);
}

static bool looks_like_row(const struct row_table *table, struct span text)
{
	int64_t first;
	if (!span_take_i64(&text, &first))
		return false;
	return !text.size || text.data[0] == ',' || (table->kind == &stage_table_kind && text.data[0] == '.');
}

bool row_table_take(struct row_table *table, struct span text, const struct line *line, struct sink *sink)
{
	if (!table->kind || !looks_like_row(table, text))
		return false;
	if (!table->frames->len)
		table->first_line = line->number;
	struct frame frame;
	frame_init(&frame);
	frame.line_offset = (int32_t)MIN(line->number - table->first_line, INT32_MAX);
	if (table->kind == &framestats_kind ? read_framestats_row(table, text, line, sink, &frame)
					    : read_stage_row(table, text, line, sink, &frame))
		g_array_append_val(table->frames, frame);
	return true;
}
