#include "importers/gfx/table_header.h"

#include "analyzer/model/kinds/stage_table.h"
#include "importers/gfx/cells.h"

enum {
	MAX_LISTED_BYTES = 200
};

#define BIT(cell) (1U << (cell))

const enum framestats_cell required_cells[REQUIRED_CELL_COUNT] = {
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

/* The columns that Android 12 added, and those of them and of earlier releases that its verdicts rest on. */
static const unsigned added_by_android_12 =
	BIT(CELL_FRAME_TIMELINE_VSYNC_ID) | BIT(CELL_INPUT_EVENT_ID) | BIT(CELL_FRAME_DEADLINE) |
	BIT(CELL_FRAME_START_TIME) | BIT(CELL_FRAME_INTERVAL) | BIT(CELL_SWAP_BUFFERS_COMPLETED) |
	BIT(CELL_DISPLAY_PRESENT_TIME) | BIT(CELL_COMMAND_SUBMISSION_COMPLETED) | BIT(CELL_WORKLOAD_TARGET);
static const unsigned needed_by_android_12 =
	BIT(CELL_FRAME_DEADLINE) | BIT(CELL_GPU_COMPLETED) | BIT(CELL_SWAP_BUFFERS_COMPLETED);

static int cell_named(const struct frame_kind *kind, struct span name)
{
	for (int cell = 0; cell < kind->cell_count; cell++) {
		const char *header = kind->cells[cell].header;
		if (header && name.size && header[0] == name.data[0] && span_equals(name, header))
			return cell;
	}
	return NO_CELL;
}

int table_header_column(const struct table_header *header, int cell)
{
	const int8_t *found = memchr(header->cells, cell, (size_t)header->column_count);
	return found ? (int)(found - header->cells) : -1;
}

/* A sheet's own columns: a row's number, a label, or a figure worked out from the stages. */
static bool is_no_stage(struct span name)
{
	static const char *const words[] = { "total", "sum",  "all",     "frame", "time",   "duration", "fps",
					     "avg",   "mean", "average", "max",   "budget", "limit",    "jank" };
	g_autofree char *lower = g_ascii_strdown(name.data, (gssize)name.size);
	for (size_t i = 0; i < G_N_ELEMENTS(words); i++)
		if (strstr(lower, words[i]))
			return true;
	return !g_ascii_isalpha(lower[0]);
}

/* Returns how many columns have a name that the kind knows. Of two with one name, the first is used. */
static int read_columns(struct span text, struct table_header *header)
{
	int known = 0;
	text = without_padding(text);
	for (header->column_count = 0; text.size && header->column_count < MAX_COLUMNS; header->column_count++) {
		struct span name = cell_take(&text, header->separator);
		int cell = cell_named(header->kind, name);
		if (cell == NO_CELL && header->kind == &stage_table_kind && !is_no_stage(name))
			cell = OTHER_STAGE;
		else if (table_header_column(header, cell) >= 0)
			cell = NO_CELL;
		header->cells[header->column_count] = (int8_t)cell;
		known += cell >= 0;
	}
	header->is_too_wide = text.size > 0;
	return known;
}

/* Prose and code can name a few columns too, but a header is mostly names. "Davey!" lines put "=" after each. */
static bool read_as(const struct frame_kind *kind, const char *name, struct span text, struct table_header *header)
{
	char separator = cell_separator_beside(text, name);
	if (!separator)
		return false;
	*header = (struct table_header){ .kind = kind, .separator = separator };
	int known = read_columns(text, header);
	return known >= REQUIRED_CELL_COUNT || (known >= 2 && 2 * known >= header->column_count) ||
	       (known >= 3 && separator != ' ');
}

static bool recognise(struct span text, struct table_header *header)
{
	return read_as(&framestats_kind, "Vsync", text, header) || read_as(&stage_table_kind, "Draw", text, header);
}

bool is_table_header(struct span text)
{
	struct table_header header;
	return recognise(text, &header);
}

static unsigned cells_in(const struct table_header *header)
{
	unsigned cells = 0;
	for (int column = 0; column < header->column_count; column++)
		cells |= header->cells[column] >= 0 ? BIT(header->cells[column]) : 0;
	return cells;
}

static bool is_of_android_12(unsigned cells)
{
	return cells & added_by_android_12;
}

/* The cells without which no row can be judged. */
static unsigned needed_cells(const struct table_header *header)
{
	if (header->kind == &stage_table_kind)
		return 0;
	unsigned needed = 0;
	for (size_t i = 0; i < REQUIRED_CELL_COUNT; i++)
		needed |= BIT(required_cells[i]);
	unsigned cells = cells_in(header);
	if (is_of_android_12(cells))
		needed |= needed_by_android_12 |
			  BIT(header->swaps_interval ? CELL_FRAME_START_TIME : CELL_FRAME_INTERVAL);
	return needed;
}

/* The further cells that some figure rests on, and that the table's release prints. */
static unsigned wanted_cells(const struct table_header *header)
{
	if (header->kind == &stage_table_kind)
		return BIT(CELL_DRAW) | BIT(CELL_PROCESS) | BIT(CELL_EXECUTE);
	unsigned cells = cells_in(header);
	unsigned wanted = BIT(CELL_ANIMATION_START) | BIT(CELL_PERFORM_TRAVERSALS_START) | BIT(CELL_DRAW_START);
	if (cells & (BIT(CELL_QUEUE_BUFFER_DURATION) | BIT(CELL_GPU_COMPLETED)))
		wanted |= BIT(CELL_DEQUEUE_BUFFER_DURATION);
	return wanted | (is_of_android_12(cells) ? 0 : BIT(CELL_OLDEST_INPUT_EVENT));
}

/* In a sheet, columns before or after the stages are the sheet's own. The device separates its columns by tabs. */
static void skip_outer_columns(struct table_header *header)
{
	for (int column = 0; header->cells[column] < 0; column++)
		header->cells[column] = NO_CELL;
	for (int column = header->column_count - 1; header->cells[column] < 0; column--)
		header->cells[column] = NO_CELL;
}

bool table_header_read(struct span text, struct table_header *header)
{
	recognise(text, header);
	if (header->kind == &framestats_kind) {
		header->ends_in_separator = span_ends_with(text, ",") && !span_ends_with(text, ",,");
		unsigned cells = cells_in(header);
		header->swaps_interval = is_of_android_12(cells) && !(cells & BIT(CELL_WORKLOAD_TARGET));
	} else if (header->separator != ' ') {
		skip_outer_columns(header);
	}
	return !header->is_too_wide && !(needed_cells(header) & ~cells_in(header));
}

static void list_name(GString *list, struct span name)
{
	name = span_first(name, MAX_LISTED_BYTES);
	if (name.size && list->len < MAX_LISTED_BYTES)
		g_string_append_printf(list, "%s%.*s", list->len ? ", " : "", (int)name.size, name.data);
}

static GString *missing_names(const struct table_header *header, unsigned cells)
{
	GString *list = g_string_new(NULL);
	cells &= ~cells_in(header);
	for (int cell = 0; cell < header->kind->cell_count; cell++)
		if (cells & BIT(cell))
			list_name(list, span_of(header->kind->cells[cell].header));
	return list;
}

static GString *names_of_columns(struct span text, const struct table_header *header, int cell)
{
	GString *list = g_string_new(NULL);
	text = without_padding(text);
	for (int column = 0; column < header->column_count; column++) {
		struct span name = cell_take(&text, header->separator);
		if (header->cells[column] == cell)
			list_name(list, name);
	}
	return list;
}

void table_header_remark(struct span text, const struct table_header *header, int64_t line, struct sink *sink)
{
	if (header->is_too_wide) {
		sink_warn(sink, line, "skipped a table of more than %d columns", MAX_COLUMNS);
		return;
	}
	g_autoptr(GString) needed = missing_names(header, needed_cells(header));
	if (needed->len) {
		sink_warn(
			sink, line,
			"skipped a table that has no column %s; its frames cannot be judged as Android does. Keep all "
			"columns; if a terminal wrapped or cut the lines, redirect the dump to a file instead",
			needed->str);
		return;
	}
	g_autoptr(GString) wanted = missing_names(header, wanted_cells(header));
	if (wanted->len)
		sink_warn(sink, line, "this table has no column %s, so %s", wanted->str,
			  header->kind == &stage_table_kind ? "its frames seem shorter than they were"
							    : "its stages and causes may differ from the device's");
	g_autoptr(GString) other_stages = names_of_columns(text, header, OTHER_STAGE);
	if (other_stages->len)
		sink_note(sink, line, "the unknown stage %s counts in each frame's time, as part of Prepare",
			  other_stages->str);
	g_autoptr(GString) skipped = names_of_columns(text, header, NO_CELL);
	if (skipped->len)
		sink_note(sink, line, "skipped the unknown or repeated column %s", skipped->str);
}
