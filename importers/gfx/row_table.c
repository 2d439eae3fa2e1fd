#include "importers/gfx/row_table.h"

#include "analyzer/jank/framestats.h"
#include "analyzer/kinds/stage_table.h"
#include "importers/gfx/cells.h"
#include "importers/gfx/digits.h"

enum {
	QUOTED_BYTES = 24,
	MS_DECIMALS = 6,
	SHORTEST_HEADER_BYTES = 100,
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
	table->damaged_rows = 0;
	table->frames = g_array_new(false, false, sizeof(struct frame));
}

void row_table_clear(struct row_table *table)
{
	g_array_unref(table->frames);
}

/* These return the header's separator, or 0 for any other line. */
static char framestats_separator(struct span text)
{
	if (span_starts_with(text, "Flags,"))
		return span_contains(text, "IntendedVsync") ? ',' : 0;
	/* The log's "Davey!" lines name the same columns, each with an equals sign. */
	char separator = text.size < SHORTEST_HEADER_BYTES ? 0 : cell_separator_after(text, "IntendedVsync");
	return separator && cell_separator_after(text, "HandleInputStart") ? separator : 0;
}

static char stage_separator(struct span text)
{
	while (text.size && (text.data[0] == ',' || text.data[0] == ';' || text.data[0] == '"'))
		text = span_from(text, 1);
	if (!span_starts_with(text, "Draw"))
		return 0;
	text = without_padding(text);
	span_take_suffix(&text, "\"");
	return span_ends_with(text, "Execute") ? cell_separator_after(text, "Draw") : 0;
}

bool is_table_header(struct span text)
{
	return framestats_separator(text) || stage_separator(text);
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
			sink_warn(sink, line->number,
				  "skipped a table that has no column %s; if a terminal wrapped or cut its lines, "
				  "redirect the dump to a file instead",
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
	bool is_framestats = framestats_separator(header);
	table->separator = is_framestats ? framestats_separator(header) : stage_separator(header);
	table->ends_in_separator = is_framestats && span_ends_with(header, ",") && !span_ends_with(header, ",,");
	header = without_padding(header);
	table->kind = is_framestats ? &framestats_kind : &stage_table_kind;
	table->first_line = line->number + 1;
	table->stage_rows = 0;
	for (table->column_count = 0; header.size; table->column_count++) {
		if (table->column_count == MAX_COLUMNS) {
			sink_warn(sink, line->number, "skipped a table of more than %d columns", MAX_COLUMNS);
			table->kind = NULL;
			return;
		}
		struct span name = cell_take(&header, table->separator);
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

enum row_fault {
	ROW_IS_SOUND,
	ROW_IS_CUT,
	ROW_IS_SHORT,
	ROW_IS_LONG,
	ROW_HAS_NO_NUMBER,
	ROW_IS_ROUNDED,
	ROW_IS_IMPLAUSIBLE,
};

struct row {
	struct frame frame;
	int column; /* the one read last, and its text */
	struct span cell;
};

static void warn_of_row(struct row_table *table, enum row_fault fault, const struct row *row, int64_t line,
			struct sink *sink)
{
	struct span found = span_first(row->cell, QUOTED_BYTES);
	if (++table->damaged_rows > MAX_ROW_WARNINGS + 1)
		return;
	if (table->damaged_rows > MAX_ROW_WARNINGS)
		sink_warn(sink, line,
			  "more than %d rows are damaged; the rest of them are skipped without a warning each",
			  MAX_ROW_WARNINGS);
	else if (fault == ROW_IS_CUT)
		sink_warn(sink, line, "skipped a row that the end of the file cuts off");
	else if (fault == ROW_IS_SHORT || fault == ROW_IS_LONG)
		sink_warn(sink, line, "skipped a row: expected %d columns as in the header, found %s",
			  table->column_count,
			  fault == ROW_IS_LONG ? "more" : "fewer; the line was cut short or wrapped");
	else if (fault == ROW_IS_ROUNDED)
		sink_warn(sink, line,
			  "skipped a row whose time stamps a spreadsheet has rounded (\"%.*s\"); import the "
			  "original dump, or save the cells as numbers with all their digits",
			  (int)found.size, found.data);
	else if (fault == ROW_IS_IMPLAUSIBLE)
		sink_warn(sink, line, "skipped a row whose SyncStart or IntendedVsync cannot be a time");
	else
		sink_warn(sink, line, "skipped a row: expected a number in column %d, found \"%.*s\"", row->column + 1,
			  (int)found.size, found.data);
}

/* A row exactly as the device prints it, which is nearly every line of a large import. */
static bool read_plain_row(const struct row_table *table, struct span text, struct frame *frame)
{
	for (int column = 0; column < table->column_count; column++) {
		int64_t value;
		if (!span_take_long_i64(&text, &value) || !span_take_prefix(&text, ","))
			return false;
		if (table->cells[column] != NO_CELL)
			frame->cells[table->cells[column]] = MAX(value, -INT64_MAX);
	}
	return !text.size;
}

static enum row_fault read_cell(const struct row_table *table, struct row *row)
{
	int cell = (int)table->cells[row->column];
	if (cell == NO_CELL)
		return ROW_IS_SOUND;
	if (table->kind == &stage_table_kind)
		return span_to_fixed(row->cell, MS_DECIMALS, &row->frame.cells[cell]) ? ROW_IS_SOUND
										      : ROW_HAS_NO_NUMBER;
	int64_t value = 0;
	enum cell_number number = cell_to_i64(row->cell, &value);
	row->frame.cells[cell] = MAX(value, -INT64_MAX);
	return number == NUMBER_EXACT ? ROW_IS_SOUND : number == NUMBER_ROUNDED ? ROW_IS_ROUNDED : ROW_HAS_NO_NUMBER;
}

static bool is_last_cell_whole(const struct row_table *table, struct span text, bool is_cut)
{
	if (span_ends_with(text, (char[]){ table->separator, 0 }))
		return true;
	bool has_both_decimals = table->kind == &stage_table_kind && text.size > 3 && text.data[text.size - 3] == '.';
	return !table->ends_in_separator && (!is_cut || has_both_decimals);
}

static enum row_fault read_any_row(const struct row_table *table, struct span text, bool is_cut, struct row *row)
{
	bool ends_well = is_last_cell_whole(table, text, is_cut);
	for (row->column = 0; row->column < table->column_count; row->column++) {
		bool has_cell = text.size;
		row->cell = cell_take(&text, table->separator);
		if (!has_cell || (!text.size && !ends_well))
			return is_cut ? ROW_IS_CUT : ROW_IS_SHORT;
		enum row_fault fault = read_cell(table, row);
		if (fault)
			return fault;
	}
	return without_padding(text).size ? ROW_IS_LONG : ROW_IS_SOUND;
}

/* A spreadsheet that has shown 1.23457E+13 saves 12345700000000 once the cells are formatted as numbers. */
static bool has_rounded_times(const struct frame *frame)
{
	for (size_t i = 0; i < G_N_ELEMENTS(required_cells); i++) {
		int64_t ns = frame->cells[required_cells[i]];
		if (required_cells[i] != CELL_FLAGS && (ns % (10 * NS_PER_MS) || ns < 1000 * NS_PER_S))
			return false;
	}
	return frame->cells[CELL_SYNC_QUEUED] == frame->cells[CELL_SYNC_START] ||
	       frame->cells[CELL_INTENDED_VSYNC] == frame->cells[CELL_HANDLE_INPUT_START];
}

static enum row_fault read_row(struct row_table *table, struct span text, bool is_cut, struct row *row)
{
	struct frame *frame = &row->frame;
	if (table->kind == &stage_table_kind) {
		frame->cells[CELL_POSITION] = table->stage_rows++;
		return read_any_row(table, text, is_cut, row);
	}
	enum row_fault fault =
		read_plain_row(table, text, frame) ? ROW_IS_SOUND : read_any_row(table, text, is_cut, row);
	if (fault)
		return fault;
	if (!is_plausible(frame->cells[CELL_SYNC_START]) || !is_plausible(frame->cells[CELL_INTENDED_VSYNC]))
		return ROW_IS_IMPLAUSIBLE;
	if (has_rounded_times(frame)) {
		for (int column = 0; column <= column_of(table, CELL_INTENDED_VSYNC); column++)
			row->cell = cell_take(&text, table->separator);
		return ROW_IS_ROUNDED;
	}
	if (table->swaps_interval)
		repair_interval(frame);
	return ROW_IS_SOUND;
}

/* By its first known column, since a sheet may have labels before that. */
static bool looks_like_row(const struct row_table *table, struct span text, bool is_cut)
{
	struct span cell = cell_take(&text, table->separator);
	for (int column = 0; column + 1 < table->column_count && table->cells[column] == NO_CELL; column++)
		cell = cell_take(&text, table->separator);
	int64_t value;
	if (table->kind == &framestats_kind && cell_to_i64(cell, &value) != NUMBER_INVALID)
		return text.size || is_cut;
	/* A row whose first cell is damaged must not pass for other text. */
	if (table->kind == &framestats_kind)
		return table->separator != ' ' &&
		       cell_to_i64(cell_take(&text, table->separator), &value) != NUMBER_INVALID && text.size;
	bool has_point = memchr(cell.data, '.', cell.size) || memchr(cell.data, ',', cell.size);
	return span_to_fixed(cell, 0, &value) &&
	       (is_cut || (text.size && (has_point || table->separator != ' ' || span_starts_with(text, "\t"))));
}

bool row_table_take(struct row_table *table, struct span text, const struct line *line, struct sink *sink)
{
	if (!table->kind || !looks_like_row(table, text, line->is_cut))
		return false;
	if (!table->frames->len)
		table->first_line = line->number;
	struct row row;
	frame_init(&row.frame);
	row.column = 0;
	row.cell = span_first(text, 0);
	row.frame.line_offset = (int32_t)MIN(line->number - table->first_line, INT32_MAX);
	enum row_fault fault = read_row(table, text, line->is_cut, &row);
	if (fault)
		warn_of_row(table, fault, &row, line->number, sink);
	else
		g_array_append_val(table->frames, row.frame);
	return true;
}
