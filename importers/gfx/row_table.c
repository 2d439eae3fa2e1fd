#include "importers/gfx/row_table.h"

#include "analyzer/model/kinds/framestats.h"
#include "analyzer/model/kinds/stage_table.h"
#include "importers/gfx/cells.h"
#include "importers/gfx/digits.h"

enum {
	QUOTED_BYTES = 24,
};

void row_table_init(struct row_table *table)
{
	table->kind = NULL;
	table->last_header = NULL;
	table->damaged_rows = 0;
	table->frames = g_array_new(false, false, sizeof(struct frame));
}

void row_table_clear(struct row_table *table)
{
	g_array_unref(table->frames);
	g_free(table->last_header);
}

void row_table_begin(struct row_table *table, struct span header, const struct line *line, struct sink *sink)
{
	bool is_usable = table_header_read(header, &table->header);
	table->kind = is_usable ? table->header.kind : NULL;
	table->first_line = line->number + 1;
	table->stage_rows = 0;
	if (!is_usable || !table->last_header || !span_equals(header, table->last_header))
		table_header_remark(header, &table->header, line->number, sink);
	g_free(table->last_header);
	table->last_header = g_strndup(header.data, header.size);
}

static bool has_decimal_mark(struct span cell)
{
	return memchr(cell.data, '.', cell.size) || memchr(cell.data, ',', cell.size);
}

static bool is_interval(int64_t ns)
{
	return ns >= NS_PER_MS && ns <= NS_PER_S;
}

static void repair_interval(struct frame *frame)
{
	int64_t headed_interval = frame->cells[CELL_FRAME_INTERVAL];
	int64_t headed_start = frame->cells[CELL_FRAME_START_TIME];
	if (is_interval(headed_start) || (is_known(headed_interval) && !is_interval(headed_interval))) {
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
	int64_t other_stages_ns;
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
			  table->header.column_count,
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
	for (int column = 0; column < table->header.column_count; column++) {
		int64_t value;
		if (!span_take_long_i64(&text, &value) || !span_take_prefix(&text, ","))
			return false;
		if (table->header.cells[column] != NO_CELL)
			frame->cells[table->header.cells[column]] = MAX(value, -INT64_MAX);
	}
	return !text.size;
}

/* The store has no place for a stage of another name, so it is added to Prepare. Only times have decimals. */
static void add_other_stage(struct row *row)
{
	int64_t ns;
	if (has_decimal_mark(row->cell) && cell_ms_to_ns(row->cell, &ns))
		row->other_stages_ns = saturating_add(known_or(row->other_stages_ns, 0), ns);
}

static enum row_fault read_cell(const struct row_table *table, struct row *row)
{
	int cell = (int)table->header.cells[row->column];
	if (cell == OTHER_STAGE)
		add_other_stage(row);
	if (cell < 0)
		return ROW_IS_SOUND;
	if (table->kind == &stage_table_kind)
		return cell_ms_to_ns(row->cell, &row->frame.cells[cell]) ? ROW_IS_SOUND : ROW_HAS_NO_NUMBER;
	int64_t value = 0;
	enum cell_number number = cell_to_i64(row->cell, &value);
	row->frame.cells[cell] = MAX(value, -INT64_MAX);
	return number == NUMBER_EXACT ? ROW_IS_SOUND : number == NUMBER_ROUNDED ? ROW_IS_ROUNDED : ROW_HAS_NO_NUMBER;
}

static bool is_last_cell_whole(const struct row_table *table, struct span text, bool is_cut)
{
	if (span_ends_with(text, (char[]){ table->header.separator, 0 }))
		return true;
	bool has_both_decimals = table->kind == &stage_table_kind && text.size > 3 && text.data[text.size - 3] == '.';
	return !table->header.ends_in_separator && (!is_cut || has_both_decimals);
}

static enum row_fault read_any_row(const struct row_table *table, struct span text, bool is_cut, struct row *row)
{
	bool ends_well = is_last_cell_whole(table, text, is_cut);
	for (row->column = 0; row->column < table->header.column_count; row->column++) {
		bool has_cell = text.size;
		row->cell = cell_take(&text, table->header.separator);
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
	for (size_t i = 0; i < REQUIRED_CELL_COUNT; i++) {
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
		row->other_stages_ns = UNKNOWN;
		enum row_fault fault = read_any_row(table, text, is_cut, row);
		if (is_known(row->other_stages_ns))
			frame->cells[CELL_PREPARE] =
				saturating_add(known_or(frame->cells[CELL_PREPARE], 0), row->other_stages_ns);
		return fault;
	}
	enum row_fault fault =
		read_plain_row(table, text, frame) ? ROW_IS_SOUND : read_any_row(table, text, is_cut, row);
	if (fault)
		return fault;
	if (!is_plausible(frame->cells[CELL_SYNC_START]) || !is_plausible(frame->cells[CELL_INTENDED_VSYNC]))
		return ROW_IS_IMPLAUSIBLE;
	if (has_rounded_times(frame)) {
		for (int column = 0; column <= table_header_column(&table->header, CELL_INTENDED_VSYNC); column++)
			row->cell = cell_take(&text, table->header.separator);
		return ROW_IS_ROUNDED;
	}
	if (table->header.swaps_interval)
		repair_interval(frame);
	return ROW_IS_SOUND;
}

/* Judges by the first known column, since a sheet may have labels before that. */
static bool looks_like_row(const struct row_table *table, struct span text, bool is_cut)
{
	struct span cell = cell_take(&text, table->header.separator);
	for (int column = 0; column + 1 < table->header.column_count && table->header.cells[column] < 0; column++)
		cell = cell_take(&text, table->header.separator);
	int64_t value;
	if (table->kind == &framestats_kind && cell_to_i64(cell, &value) != NUMBER_INVALID)
		return text.size || is_cut;
	/* A row whose first cell is damaged must not pass for other text. */
	if (table->kind == &framestats_kind)
		return table->header.separator != ' ' &&
		       cell_to_i64(cell_take(&text, table->header.separator), &value) != NUMBER_INVALID && text.size;
	if (!span_to_fixed(cell, 0, &value) && !cell_ms_to_ns(cell, &value)) {
		cell = cell_take(&text, table->header.separator);
		return has_decimal_mark(cell) && span_to_fixed(cell, 0, &value) &&
		       span_starts_with_digit(cell_take(&text, table->header.separator));
	}
	return (is_cut || (text.size &&
			   (has_decimal_mark(cell) || table->header.separator != ' ' || span_starts_with(text, "\t"))));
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
