/*
 * dumpsys cpuinfo, and the same blocks in the report of an ANR. A log may cut one anywhere and mix in other lines,
 * and grep may leave only some rows.
 *
 *	Load: 1.5 / 1.8 / 2.01
 *	CPU usage from 9100ms to 2100ms ago (2026-03-10 14:04:52.150 to 2026-03-10 14:04:59.150):
 *	  42% 4821/com.example.tide: 30% user + 12% kernel / faults: 310 minor
 *	    25% 4840/RenderThread: 20% user + 5% kernel
 *	 +0% 7110/sh: 0% user + 0% kernel                    the sign says that it started (+) or ended (-)
 *	  system_server: 12% = 9% user + 3% kernel           Android 2.2
 *	9.5% TOTAL: 6% user + 3% kernel + 0.5% iowait
 */
#include "importers/cpu/cpuinfo.h"

#include "analyzer/base/identity.h"
#include "analyzer/base/pack.h"
#include "importers/cpu/marker.h"
#include "importers/cpu/seen.h"
#include "importers/cpu/task_name.h"

enum {
	ROW_INDENT = 2,
	MAX_LINES_AFTER_LOAD = 20, /* an ANR prints memory pressure in between */
	MAX_SPLIT_ROW_BYTES = 200,
	MAX_WINDOW_MS = INT32_MAX,
};

struct cpuinfo {
	struct sink *sink;
	struct snapshot_draft draft;
	const char *section;
	bool is_open;
	bool has_heading; /* of the current block; a block without one ends at a repeated row */
	bool has_noted_bare_rows;
	struct seen bare_rows;
	int64_t loads[3];
	int64_t load_line;
	/* Where a process's figure starts, in lines without and with a log's prefix: Android Studio mixes the two. */
	int64_t process_columns[2];
	int64_t pid;
	const char *process;
	GString *split_row; /* the start of a row whose name ends in a line break */
};

static void *open_parser(struct text *text)
{
	struct cpuinfo parser = { text->sink,           snapshot_draft_of(CPU_CPUINFO),
				  text->section,        .bare_rows = seen_new(),
				  .load_line = UNKNOWN, .split_row = g_string_new(NULL) };
	return g_memdup2(&parser, sizeof parser);
}

static void give_block(struct cpuinfo *parser)
{
	sink_format(parser->sink, "cpuinfo");
	sink_put(parser->sink, snapshot_draft_view(&parser->draft));
	parser->is_open = false;
}

static void end_block(void *state)
{
	struct cpuinfo *parser = state;
	if (!parser->is_open)
		return;
	if (parser->has_heading)
		sink_note(parser->sink, parser->draft.head.line,
			  "this block of CPU usage ends before its TOTAL line, so it has no figure for the machine");
	give_block(parser);
}

static bool take_load(struct cpuinfo *parser, const struct line *line, struct span text)
{
	int64_t loads[3];
	for (int i = 0; i < 3; i++)
		if (!span_to_fixed(span_trim(span_take_field(&text, '/')), PRINTED_DECIMALS, &loads[i]))
			return false;
	memcpy(parser->loads, loads, sizeof loads);
	/* A device that fails to read its load prints zeros. */
	parser->load_line = loads[0] || loads[1] || loads[2] ? line->number : UNKNOWN;
	return true;
}

static void begin_block(struct cpuinfo *parser, int64_t line, bool has_heading)
{
	end_block(parser);
	snapshot_draft_reset(&parser->draft);
	struct cpu_snapshot *head = &parser->draft.head;
	head->line = line;
	if (is_known(parser->load_line) && line - parser->load_line <= MAX_LINES_AFTER_LOAD)
		memcpy(head->load_averages, parser->loads, sizeof parser->loads);
	parser->load_line = parser->process_columns[false] = parser->process_columns[true] = UNKNOWN;
	parser->process = NULL;
	parser->is_open = true;
	parser->has_heading = has_heading;
}

static void begin_bare_block(struct cpuinfo *parser, int64_t line)
{
	begin_block(parser, line, false);
	seen_reset(&parser->bare_rows);
	if (!parser->has_noted_bare_rows)
		sink_note(
			parser->sink, line,
			"these rows of cpuinfo lack their \"CPU usage from\" line, so each sample weighs the same, and "
			"one that dumpsys printed again counts again; when filtering, keep that line and TOTAL");
	parser->has_noted_bare_rows = true;
}

static bool take_heading(struct cpuinfo *parser, const struct line *line, struct span text)
{
	int64_t from_ms;
	int64_t to_ms;
	if (!span_take_i64(&text, &from_ms) || !span_take_prefix(&text, "ms to ") || !span_take_i64(&text, &to_ms))
		return false;
	bool is_later = span_take_prefix(&text, "ms later");
	if (!is_later && !span_take_prefix(&text, "ms ago"))
		return false;
	begin_block(parser, line->number, true);
	struct cpu_snapshot *head = &parser->draft.head;
	if (MAX(from_ms, to_ms) < MAX_WINDOW_MS && MIN(from_ms, to_ms) > -MAX_WINDOW_MS) {
		head->window_ns = ABS(from_ms - to_ms) * NS_PER_MS;
		head->age_ns = (is_later ? -to_ms : to_ms) * NS_PER_MS;
	}
	struct marker end;
	if (span_split(text, " to ", NULL, &text) && span_split(text, ")", &text, NULL) &&
	    marker_take_prefix(&text, &end)) {
		head->wall_ns = end.wall_ns;
		head->flags |= SNAPSHOT_LOCAL_TIME;
	}
	return true;
}

static int64_t printed_of(struct span word)
{
	int64_t value;
	return span_take_suffix(&word, "%") && span_to_fixed(word, PRINTED_DECIMALS, &value) && value <= MAX_COUNTER
		       ? value
		       : UNKNOWN;
}

/* Cores that go offline can push the total outside 0 to 100. */
static bool take_total(struct cpuinfo *parser, const struct line *line, struct span figure, struct span parts)
{
	if (!parser->is_open)
		begin_bare_block(parser, line->number);
	struct cpu_snapshot *head = &parser->draft.head;
	int64_t busy = printed_of(figure);
	struct span iowait = span_of("0%");
	if (span_split(parts, " iowait", &iowait, NULL))
		span_split_last(iowait, " ", NULL, &iowait);
	else if (line->is_cut && !span_contains(parts, "irq"))
		iowait = span_of("");
	if (is_known(busy) && busy <= INT64_C(100) * PRINTED_PER_PCT) {
		head->printed_busy = busy;
		head->printed_iowait = printed_of(iowait);
	} else {
		sink_note(parser->sink, line->number, "left out a TOTAL that is not from 0 to 100%%");
	}
	give_block(parser);
	return true;
}

static bool is_thread_row(struct cpuinfo *parser, const struct line *line, int64_t column)
{
	bool has_prefix = line->stamp.size > 0;
	int64_t *process_column = &parser->process_columns[has_prefix];
	if (!is_known(*process_column))
		*process_column = has_prefix && parser->process ? ROW_INDENT : column;
	return parser->process && column >= *process_column + ROW_INDENT;
}

static void admit_bare_row(struct cpuinfo *parser, const struct line *line, int64_t pid, struct span name,
			   int64_t column)
{
	g_autofree char *text = g_strndup(name.data, name.size);
	/* A main thread has the id of its process, and differs only by being indented further. */
	uint64_t key = identity_add_number(identity_add_text((uint64_t)pid, text), column);
	if (parser->is_open && seen_add(&parser->bare_rows, key))
		return;
	begin_bare_block(parser, line->number);
	seen_add(&parser->bare_rows, key);
}

static bool skip_row(struct cpuinfo *parser, const struct line *line)
{
	if (parser->is_open)
		sink_warn(parser->sink, line->number, "skipped a row of CPU usage: expected \"PERCENT%% PID/NAME:\"");
	return parser->is_open;
}

/* `text` is what precedes the row's last colon; a name may hold others, and slashes and blanks too. */
static bool take_task(struct cpuinfo *parser, const struct line *line, struct span indented, struct span text,
		      struct span parts)
{
	struct task_reading task = NO_TASK_READING;
	if (!span_take_prefix(&text, "+"))
		span_take_prefix(&text, "-");
	int64_t column = text.data - indented.data;
	if (span_contains(parts, "% = ")) {
		task.printed = printed_of(span_take_word(&parts));
	} else {
		task.printed = printed_of(span_take_word(&text));
		if (!span_to_i64(span_trim(span_take_field(&text, '/')), &task.pid) || task.pid < 0)
			return skip_row(parser, line);
	}
	if (!is_known(task.printed))
		return skip_row(parser, line);
	if (!parser->is_open || !parser->has_heading)
		admit_bare_row(parser, line, task.pid, text, column);
	if (parser->draft.tasks->len >= MAX_SNAPSHOT_ROWS) {
		sink_warn(parser->sink, line->number, "this block of CPU usage has over %d rows; the rest form another",
			  MAX_SNAPSHOT_ROWS);
		begin_bare_block(parser, line->number);
	}
	task.name = keep_task_name(&parser->draft, span_trim(text));
	if (is_thread_row(parser, line, column)) {
		task.tid = task.pid;
		task.pid = parser->pid;
		task.process = parser->process;
		task.role = ROLE_THREAD;
	} else {
		parser->pid = task.pid;
		parser->process = task.name;
	}
	g_array_append_val(parser->draft.tasks, task);
	return true;
}

static bool take_row(struct cpuinfo *parser, const struct line *line, struct span indented)
{
	struct span text = span_trim(indented);
	struct span rest = text;
	struct span figure = span_take_word(&rest);
	if (span_equals(figure, "TOTAL:") && span_contains(rest, "% = "))
		return take_total(parser, line, span_take_word(&rest), text);
	if (span_ends_with(figure, "%") && span_starts_with(rest, " TOTAL:"))
		return take_total(parser, line, figure, rest);
	struct span before;
	struct span parts;
	if (span_split_last(text, "% user + ", &before, &rest) && span_contains(rest, "% kernel") &&
	    span_split_last(before, ": ", &before, &parts))
		return take_task(parser, line, indented, before, parts);
	if (span_ends_with(figure, "%") && text.size < MAX_SPLIT_ROW_BYTES)
		g_string_append_len(g_string_truncate(parser->split_row, 0), indented.data, (gssize)indented.size);
	return false;
}

static bool take_line(void *state, const struct line *line)
{
	struct cpuinfo *parser = state;
	struct span text = span_trim(line->text);
	if (span_take_prefix(&text, "CPU usage from "))
		return take_heading(parser, line, text);
	if (span_take_prefix(&text, "Load: "))
		return take_load(parser, line, text);
	/* Rows without a heading are not looked for in a bugreport: it is long, and is not filtered with grep. */
	if (!parser->is_open && (*parser->section || !span_contains(text, "% user + ")))
		return false;
	if (parser->split_row->len && span_starts_with(text, ": ")) {
		g_autoptr(GString) row = g_string_append_len(parser->split_row, text.data, (gssize)text.size);
		parser->split_row = g_string_new(NULL);
		return take_row(parser, line, span_of_string(row));
	}
	g_string_truncate(parser->split_row, 0);
	return take_row(parser, line, line->text);
}

static void close_parser(void *state)
{
	struct cpuinfo *parser = state;
	snapshot_draft_clear(&parser->draft);
	seen_clear(&parser->bare_rows);
	g_string_free(parser->split_row, true);
	g_free(parser);
}

const struct line_parser cpuinfo_parser = {
	.open = open_parser, .take = take_line, .end_section = end_block, .close = close_parser
};
