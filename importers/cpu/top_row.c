/*
 *	PID USER PR NI VIRT RES SHR S[%CPU] %MEM TIME+ ARGS             toybox; procps has COMMAND and no brackets
 *	PID TID USER PR NI[%CPU]S VIRT RES PCY CMD NAME                 toybox in a bugreport
 *	PID TID PR CPU% S VSS RSS PCY UID Thread Proc                   toolbox
 *	PID PPID USER STAT VSZ %VSZ %CPU COMMAND                        busybox
 */
#include "importers/cpu/top_row.h"

enum column {
	COLUMN_OTHER,
	COLUMN_PID,
	COLUMN_TID,
	COLUMN_CPU,
	COLUMN_STATE,
	COLUMN_WIDE_STATE, /* busybox's three characters, of which the second may be a blank */
	COLUMN_SIZE,
	COLUMN_TIME,
	COLUMN_POLICY, /* may be blank */
	COLUMN_THREAD, /* this and the next may hold blanks */
	COLUMN_PROCESS,
};

enum {
	THREAD_NAME_WIDTH = 15,
	BLANKS_OF_NO_POLICY = 5,
	MAX_TITLE_BYTES = 400,
};

static const struct {
	const char *title;
	enum column column;
} titles[] = {
	{ "PID", COLUMN_PID },         { "TID", COLUMN_TID },      { "%CPU", COLUMN_CPU },
	{ "CPU%", COLUMN_CPU },        { "S", COLUMN_STATE },      { "STAT", COLUMN_WIDE_STATE },
	{ "VIRT", COLUMN_SIZE },       { "RES", COLUMN_SIZE },     { "SHR", COLUMN_SIZE },
	{ "VSS", COLUMN_SIZE },        { "RSS", COLUMN_SIZE },     { "VSZ", COLUMN_SIZE },
	{ "TIME+", COLUMN_TIME },      { "PCY", COLUMN_POLICY },   { "THREAD", COLUMN_THREAD },
	{ "Thread", COLUMN_THREAD },   { "CMD", COLUMN_THREAD },   { "COMM", COLUMN_THREAD },
	{ "PROCESS", COLUMN_PROCESS }, { "Proc", COLUMN_PROCESS }, { "NAME", COLUMN_PROCESS },
	{ "Name", COLUMN_PROCESS },    { "ARGS", COLUMN_PROCESS }, { "COMMAND", COLUMN_PROCESS },
	{ "CMDLINE", COLUMN_PROCESS },
};

static bool has_column(const struct top_layout *layout, enum column column)
{
	return memchr(layout->columns, (int)column, layout->count) != NULL;
}

bool top_layout_of_title(struct span text, struct top_layout *layout)
{
	char plain[MAX_TITLE_BYTES];
	if (text.size > sizeof plain || !span_contains(text, "CPU"))
		return false;
	/* toybox puts brackets, in place of blanks, around the column that it sorts by. */
	for (size_t i = 0; i < text.size; i++)
		plain[i] = (char)(text.data[i] == '[' || text.data[i] == ']' ? ' ' : text.data[i]);
	*layout = (struct top_layout){ .is_toolbox = span_contains(text, "CPU%") };
	struct span rest = { plain, text.size };
	for (struct span word; (word = span_take_word(&rest)).size && layout->count < MAX_TOP_COLUMNS; layout->count++)
		for (size_t i = 0; i < G_N_ELEMENTS(titles); i++)
			if (span_equals(word, titles[i].title))
				layout->columns[layout->count] = (unsigned char)titles[i].column;
	layout->has_threads = has_column(layout, COLUMN_TID) || span_contains(text, "THREAD");
	layout->is_distinctive = layout->is_toolbox || span_contains(text, "[") || has_column(layout, COLUMN_TIME);
	layout->has_unique_ids = has_column(layout, COLUMN_TID) ||
				 (has_column(layout, COLUMN_PID) && !has_column(layout, COLUMN_THREAD));
	return has_column(layout, COLUMN_CPU) &&
	       (has_column(layout, COLUMN_PID) || has_column(layout, COLUMN_TID) || has_column(layout, COLUMN_THREAD) ||
		has_column(layout, COLUMN_PROCESS));
}

const char *top_layout_of_row(struct span text, struct top_layout *layout)
{
	static const char *const usual_titles[] = {
		"PID USER PR NI VIRT RES SHR S %CPU %MEM TIME+ ARGS",
		"PID USER PR NI CPU% S #THR VSS RSS PCY Name",
		"PID PR CPU% S #THR VSS RSS PCY UID Name",
		"PID CPU% S #THR VSS RSS PCY UID Name",
		"PID TID PR CPU% S VSS RSS PCY UID Thread Proc",
		"PID TID USER PR NI CPU% S VSS RSS PCY Thread Proc",
	};
	bool is_like_toolbox = span_contains(text, "% ") && span_contains(text, "K ");
	if (!is_like_toolbox && !(span_contains(text, ":") && span_contains(text, ".") && span_contains(text, " ")))
		return NULL;
	struct top_row row;
	for (size_t i = is_like_toolbox; i < (is_like_toolbox ? G_N_ELEMENTS(usual_titles) : 1); i++)
		if (top_layout_of_title(span_of(usual_titles[i]), layout) && read_top_row(layout, text, &row) &&
		    row.name.size)
			return usual_titles[i];
	return NULL;
}

static void skip_policy(struct span *text)
{
	static const char *const policies[] = { "fg", "bg", "ta", "aa", "as", "unk", "rs", "wi", "cd", "?", "-" };
	struct span rest = *text;
	struct span word = span_take_word(&rest);
	for (size_t i = 0; word.data - text->data < BLANKS_OF_NO_POLICY && i < G_N_ELEMENTS(policies); i++)
		if (span_equals(word, policies[i]))
			*text = rest;
}

/* busybox lets the next value run into a large size: "14.1g253.4". */
static bool take_size(struct span *text)
{
	struct span rest = span_trim_start(*text);
	size_t size = 0;
	while (size < rest.size && (is_digit(rest.data[size]) || rest.data[size] == '.' || rest.data[size] == ','))
		size++;
	*text = span_from(rest, size + (size < rest.size && g_ascii_isalpha(rest.data[size])));
	return size > 0;
}

static bool take_value(enum column column, struct span *text, struct top_row *row)
{
	if (column == COLUMN_POLICY) {
		skip_policy(text);
		return true;
	}
	if (column == COLUMN_SIZE)
		return take_size(text);
	struct span word = span_take_word(text);
	switch (column) {
	case COLUMN_PID:
		return span_to_i64(word, &row->pid) && row->pid >= 0;
	case COLUMN_TID:
		return span_to_i64(word, &row->tid) && row->tid >= 0;
	case COLUMN_CPU:
		span_take_suffix(&word, "%");
		return span_to_fixed(word, PRINTED_DECIMALS, &row->printed) && row->printed <= MAX_COUNTER;
	case COLUMN_STATE:
		return word.size == 1 && !is_digit(word.data[0]);
	case COLUMN_WIDE_STATE:
		if (word.size == 1 && !span_take_prefix(text, " < "))
			span_take_prefix(text, " N ");
		return word.size > 0;
	case COLUMN_TIME:
		return span_starts_with_digit(word);
	default:
		return word.size > 0;
	}
}

/* Takes a name that may hold blanks, and leaves one word for each of the columns that follow. */
static struct span take_name(struct span *text, size_t later_columns)
{
	struct span name = span_trim(*text);
	for (size_t i = 0; i < later_columns && span_split_last(name, " ", &name, NULL); i++)
		name = span_trim(name);
	*text = span_from(*text, (size_t)(name.data - text->data) + name.size);
	return name;
}

/* Before its process, a thread's name is padded, unless it is longer or a script has collapsed the blanks. */
static struct span take_padded_name(struct span *text, bool is_padded, bool may_lack_process)
{
	struct span rest = span_trim_start(*text);
	size_t size = MIN(rest.size, THREAD_NAME_WIDTH);
	while (size < rest.size && !is_blank(rest.data[size]))
		size++;
	struct span name = span_trim(span_first(rest, size));
	if (!is_padded || (size == rest.size && (!may_lack_process || span_contains(name, "  "))))
		return take_name(text, 1);
	*text = span_from(rest, size);
	return name;
}

bool read_top_row(const struct top_layout *layout, struct span text, struct top_row *row)
{
	*row = (struct top_row){ UNKNOWN, UNKNOWN, UNKNOWN, span_of(""), span_of("") };
	bool is_padded = span_contains(text, "  ");
	bool has_thread_name = false;
	for (size_t i = 0; i < layout->count; i++) {
		enum column column = layout->columns[i];
		size_t later = layout->count - i - 1;
		if (column == COLUMN_THREAD) {
			bool precedes_process = later && layout->columns[i + 1] == COLUMN_PROCESS;
			row->name = precedes_process ? take_padded_name(&text, is_padded, layout->is_toolbox)
						     : take_name(&text, later);
			has_thread_name = true;
		} else if (column == COLUMN_PROCESS) {
			row->process = take_name(&text, later);
		} else if (!take_value(column, &text, row)) {
			return false;
		}
	}
	if (!has_thread_name || (!layout->has_threads && row->process.size)) {
		row->name = row->process;
		row->process = span_of("");
	}
	return row->name.size || is_known(row->pid) || is_known(row->tid);
}
