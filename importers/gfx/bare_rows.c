#include "importers/gfx/bare_rows.h"

#include "analyzer/model/kinds/framestats.h"
#include "importers/gfx/cells.h"

enum {
	MIN_CLOCK_TIMES = 4,
	MAX_FLAGS = 255,
	MAX_ROW_CELLS = 40,
};

/* The widths that Android has printed, from release 6 to 17. */
static const int widths[] = { 14, 16, 17, 22, 23, 24, 25 };

/* Every column in the order of printing, with the narrowest and the widest layout that has it there. */
static const struct {
	enum framestats_cell cell;
	int from_width;
	int to_width;
} columns[] = {
	{ CELL_FLAGS, 14, 25 },
	{ CELL_FRAME_TIMELINE_VSYNC_ID, 22, 25 },
	{ CELL_INTENDED_VSYNC, 14, 25 },
	{ CELL_VSYNC, 14, 25 },
	{ CELL_OLDEST_INPUT_EVENT, 14, 17 },
	{ CELL_NEWEST_INPUT_EVENT, 14, 17 },
	{ CELL_INPUT_EVENT_ID, 22, 25 },
	{ CELL_HANDLE_INPUT_START, 14, 25 },
	{ CELL_ANIMATION_START, 14, 25 },
	{ CELL_PERFORM_TRAVERSALS_START, 14, 25 },
	{ CELL_DRAW_START, 14, 25 },
	{ CELL_FRAME_DEADLINE, 22, 25 },
	{ CELL_FRAME_START_TIME, 22, 25 },
	{ CELL_FRAME_INTERVAL, 22, 25 },
	{ CELL_WORKLOAD_TARGET, 24, 25 },
	{ CELL_ANIMATION_TIME, 25, 25 },
	{ CELL_SYNC_QUEUED, 14, 25 },
	{ CELL_SYNC_START, 14, 25 },
	{ CELL_ISSUE_DRAW_COMMANDS_START, 14, 25 },
	{ CELL_SWAP_BUFFERS, 14, 25 },
	{ CELL_FRAME_COMPLETED, 14, 25 },
	{ CELL_DEQUEUE_BUFFER_DURATION, 16, 25 },
	{ CELL_QUEUE_BUFFER_DURATION, 16, 25 },
	{ CELL_GPU_COMPLETED, 17, 25 },
	{ CELL_SWAP_BUFFERS_COMPLETED, 22, 25 },
	{ CELL_DISPLAY_PRESENT_TIME, 22, 25 },
	{ CELL_COMMAND_SUBMISSION_COMPLETED, 23, 25 },
};

struct bare_row {
	int64_t values[MAX_ROW_CELLS];
	int width;
	char separator;
};

static bool is_within_frame(int64_t from_ns, int64_t to_ns)
{
	return from_ns >= NS_PER_S && is_plausible(from_ns) && to_ns >= from_ns && to_ns - from_ns < 60 * NS_PER_S;
}

/* The row starts with its flags, and several of its cells are times that follow each other closely. */
static bool read_framestats_row(struct span text, struct bare_row *row)
{
	struct span rest = text;
	int64_t flags;
	if (!span_take_i64(&rest, &flags) || flags > MAX_FLAGS || !rest.size || !rest.data[0] ||
	    !strchr(",;\t", rest.data[0]))
		return false;
	row->separator = rest.data[0];
	text = without_padding(text);
	int clock_times = 0;
	for (row->width = 0; text.size; row->width++) {
		int64_t *value = &row->values[row->width];
		if (row->width == MAX_ROW_CELLS || !span_to_i64(cell_take(&text, row->separator), value))
			return false;
		clock_times += row->width && is_within_frame(value[-1], *value);
	}
	return clock_times >= MIN_CLOCK_TIMES;
}

/* The device prints three or four times with two decimals each, between tabs. */
static bool is_stage_row(struct span text)
{
	int width = 0;
	for (int64_t hundredths; text.size && width <= 4; width++) {
		struct span cell = span_take_field(&text, '\t');
		if (cell.size < 4 || cell.data[cell.size - 3] != '.' || !span_to_fixed(cell, 2, &hundredths))
			return false;
	}
	return width == 3 || width == 4;
}

bool is_bare_row(struct span text)
{
	struct bare_row row;
	return span_starts_with_digit(text) && (read_framestats_row(text, &row) || is_stage_row(text));
}

/* A row that lost or gained columns can have another layout's width, but then its times are not where they belong. */
static bool is_in_order(const struct frame *frame)
{
	const int64_t *at = frame->cells;
	return is_within_frame(at[CELL_INTENDED_VSYNC], at[CELL_VSYNC]) &&
	       is_within_frame(at[CELL_VSYNC], at[CELL_SYNC_START] + NS_PER_S) &&
	       is_within_frame(at[CELL_SYNC_QUEUED], at[CELL_SYNC_START]) &&
	       is_within_frame(at[CELL_SYNC_START], at[CELL_ISSUE_DRAW_COMMANDS_START]) &&
	       is_within_frame(at[CELL_ISSUE_DRAW_COMMANDS_START], at[CELL_SWAP_BUFFERS]) &&
	       at[CELL_DEQUEUE_BUFFER_DURATION] < NS_PER_S && at[CELL_QUEUE_BUFFER_DURATION] < NS_PER_S &&
	       MIN(at[CELL_FRAME_START_TIME], at[CELL_FRAME_INTERVAL]) <= NS_PER_S &&
	       at[CELL_WORKLOAD_TARGET] <= NS_PER_S;
}

char *header_for_bare_row(struct span text)
{
	struct bare_row row;
	if (!read_framestats_row(text, &row))
		return NULL;
	bool is_printed_width = false;
	for (size_t i = 0; i < G_N_ELEMENTS(widths); i++)
		is_printed_width |= row.width == widths[i];
	if (!is_printed_width)
		return NULL;
	struct frame frame;
	frame_init(&frame);
	g_autoptr(GString) header = g_string_new(NULL);
	for (size_t i = 0, column = 0; i < G_N_ELEMENTS(columns); i++) {
		if (row.width < columns[i].from_width || row.width > columns[i].to_width)
			continue;
		frame.cells[columns[i].cell] = MIN(row.values[column], PLAUSIBLE_LIMIT);
		column++;
		g_string_append_printf(header, "%s%c", framestats_kind.cells[columns[i].cell].header, row.separator);
	}
	if (!span_ends_with(text, ","))
		g_string_truncate(header, header->len - 1);
	return is_in_order(&frame) ? g_strdup(header->str) : NULL;
}
