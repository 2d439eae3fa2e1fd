#include "importers/cpu/top.h"

#include "analyzer/base/identity.h"
#include "analyzer/base/phrase.h"
#include "importers/cpu/seen.h"
#include "importers/cpu/task_name.h"
#include "importers/cpu/top_header.h"
#include "importers/cpu/top_row.h"

enum {
	CLEARLY_BUSY_PCT = 10
};

struct top_text {
	struct sink *sink;
	struct proc_text *proc;
	const struct line *line; /* the current line, and below it its stamp */
	const struct marker *stamp;
	struct top_layout layout; /* of the last title, which a filter may have left only once */
	bool has_title;
	bool has_noted_bare_rows;
	int64_t screens;

	struct snapshot_draft draft; /* this and the rest are of the open screen */
	enum top_stage stage;
	enum top_program program;
	bool says_tasks;
	bool says_threads;
	bool has_own_title;
	bool follows_marker;
	bool has_warned;
	int64_t stamp_ns;
	int64_t last_row_line;
	int64_t busiest_row;
	uint64_t first_id;
	struct seen ids;
};

struct top_text *top_text_new(struct sink *sink, struct proc_text *proc)
{
	struct top_text *top = g_new(struct top_text, 1);
	*top = (struct top_text){ sink, proc, .draft = snapshot_draft_of(CPU_TOP), .ids = seen_new() };
	return top;
}

void top_text_free(struct top_text *top)
{
	snapshot_draft_clear(&top->draft);
	seen_clear(&top->ids);
	g_free(top);
}

static void give_screen(struct top_text *top)
{
	struct cpu_snapshot *head = &top->draft.head;
	bool is_of_machine = top->program == TOP_TOOLBOX || top->program == TOP_BUSYBOX;
	head->flags |= is_of_machine ? SNAPSHOT_MACHINE_SCALE : 0;
	if ((top->program == TOP_TOYBOX || top->program == TOP_PROCPS) && (!top->screens || top->follows_marker))
		head->flags |= SNAPSHOT_BRIEF;
	if (top->program == TOP_TOYBOX && head->printed_busy == 0 &&
	    top->busiest_row >= (int64_t)CLEARLY_BUSY_PCT * PRINTED_PER_PCT) {
		head->printed_busy = head->printed_iowait = UNKNOWN;
		if (!top->screens)
			sink_note(top->sink, head->line,
				  "top shows an idle machine beside busy tasks: it could not read /proc/stat; run it "
				  "from adb shell");
	}
	if (is_known(head->core_count) && !top->screens)
		sink_fact(top->sink, FACT_CPU_CORES, phrase_printf("%" PRId64, head->core_count).text);
	sink_format(top->sink, "top");
	sink_put(top->sink, snapshot_draft_view(&top->draft));
	top->screens++;
}

void top_text_end(struct top_text *top)
{
	if (top->stage == TOP_NOTHING)
		return;
	if (top->draft.tasks->len || is_known(top->draft.head.printed_busy) || top->draft.head.flags & SNAPSHOT_BROKEN)
		give_screen(top);
	top->stage = TOP_NOTHING;
}

static void open_screen(struct top_text *top)
{
	top_text_end(top);
	snapshot_draft_reset(&top->draft);
	seen_reset(&top->ids);
	top->draft.head.line = top->line->number;
	top->program = TOP_UNKNOWN;
	top->says_tasks = top->says_threads = top->has_own_title = top->has_warned = false;
	top->busiest_row = 0;
	top->stamp_ns = top->stamp->wall_ns;
	top->follows_marker = proc_text_give_time(top->proc, top->stamp, &top->draft.head);
}

static void reach_stage(struct top_text *top, enum top_stage stage)
{
	if (top->stage == TOP_NOTHING || stage <= top->stage)
		open_screen(top);
	top->stage = stage;
}

static void take_header(struct top_text *top, const struct top_header *header, struct span text)
{
	reach_stage(top, header->stage);
	struct cpu_snapshot *head = &top->draft.head;
	top->program = header->program ?: top->program;
	top->says_threads |= header->counts_threads;
	top->says_tasks |= header->program == TOP_UNKNOWN && !header->counts_threads;
	if (header->stage == TOP_UPTIME) {
		struct marker time;
		struct span rest = span_from(text, strlen("top - "));
		if (!is_known(head->wall_ns) && marker_take_prefix(&rest, &time))
			proc_text_set_time(top->proc, &time, head);
		read_top_load_average(text, head->load_averages);
	}
	if (top->line->is_cut && header->program != TOP_TOYBOX)
		return;
	head->core_count = header->cores;
	head->printed_busy = header->printed_busy;
	head->printed_iowait = header->printed_iowait;
	head->flags = (head->flags & ~SNAPSHOT_BROKEN) | (header->is_broken ? SNAPSHOT_BROKEN : 0);
}

static bool take_title(struct top_text *top, struct span text)
{
	struct top_layout layout;
	bool has_header = top->stage != TOP_NOTHING && top->stage < TOP_TITLE;
	if (!top_layout_of_title(text, &layout) || !(has_header || layout.is_distinctive))
		return false;
	reach_stage(top, TOP_TITLE);
	top->layout = layout;
	top->has_title = top->has_own_title = true;
	return true;
}

/* With -H, toybox of Android 8 and 9 still says "Tasks:", and its row for a main thread holds the whole process. */
static enum task_role role_of(const struct top_text *top, const struct task_reading *task)
{
	if (!top->layout.has_threads && !top->says_threads)
		return ROLE_PROCESS;
	bool is_main = is_known(task->tid) ? task->pid == task->tid
					   : task->process && g_str_has_suffix(task->process, task->name);
	return is_main && top->says_tasks && top->program != TOP_PROCPS ? ROLE_PROCESS : ROLE_THREAD;
}

static uint64_t id_of(const struct top_layout *layout, const struct top_row *row)
{
	if (layout->has_unique_ids)
		return (uint64_t)known_or(row->tid, row->pid);
	g_autofree char *name = g_strndup(row->name.data, row->name.size);
	return identity_add_text((uint64_t)row->pid, name);
}

/* Rows that a filter took out of their screens show where one ends only by an id seen again, or by a later time. */
static bool starts_loose_screen(struct top_text *top, uint64_t id)
{
	if (top->stage != TOP_ROWS)
		return false;
	/* A script may print the title once, and then only rows. */
	if (top->has_own_title)
		return top->layout.has_unique_ids && !top->says_threads && id == top->first_id;
	bool is_later = is_known(top->stamp_ns) && top->stamp->wall_ns > top->stamp_ns + NS_PER_S;
	return is_later || !seen_add(&top->ids, id);
}

static void add_row(struct top_text *top, const struct top_row *row)
{
	uint64_t id = id_of(&top->layout, row);
	if (top->stage == TOP_NOTHING || top->draft.tasks->len >= MAX_SNAPSHOT_ROWS || starts_loose_screen(top, id))
		open_screen(top);
	if (!top->has_own_title)
		seen_add(&top->ids, id);
	top->first_id = top->draft.tasks->len ? top->first_id : id;
	top->stage = TOP_ROWS;
	top->program = top->layout.is_toolbox ? TOP_TOOLBOX : top->program;
	struct task_reading task = NO_TASK_READING;
	task.pid = row->pid;
	task.tid = row->tid;
	task.printed = row->printed;
	task.name = keep_task_name(&top->draft, row->name);
	task.process = row->process.size ? keep_task_name(&top->draft, row->process) : NULL;
	task.role = role_of(top, &task);
	g_array_append_val(top->draft.tasks, task);
	top->busiest_row = MAX(top->busiest_row, row->printed);
	top->last_row_line = top->line->number;
}

/* A number, or a size such as 185M, with more after it. */
static bool starts_with_value(struct span text)
{
	struct span word = span_take_word(&text);
	int64_t value;
	if (word.size > 1 && strchr("KMG%", word.data[word.size - 1]))
		word.size--;
	return text.size && span_to_fixed(word, 0, &value);
}

/* Other output may follow a screen, so only a line where a row was due counts as a damaged one. */
static bool warn_of_row(struct top_text *top, struct span text)
{
	bool is_due = top->stage == TOP_ROWS ? top->line->number == top->last_row_line + 1 : top->stage >= TOP_LOAD;
	if (!is_due || top->has_warned || !starts_with_value(text))
		return false;
	sink_warn(top->sink, top->line->number, "skipped a row of top, and any like it on this screen, that %s",
		  top->line->is_cut ? "is cut short" : "does not fit a title line with %CPU and an id or a name");
	top->has_warned = true;
	return true;
}

static bool take_row(struct top_text *top, struct span text)
{
	struct top_row row;
	const char *usual_title =
		!top->has_title && span_starts_with_digit(text) ? top_layout_of_row(text, &top->layout) : NULL;
	if (!(top->has_title || usual_title) || !read_top_row(&top->layout, text, &row))
		return warn_of_row(top, text);
	if (usual_title && !top->has_noted_bare_rows)
		sink_note(top->sink, top->line->number, "these rows of top lack their title line, and are read as: %s",
			  usual_title);
	top->has_noted_bare_rows |= usual_title != NULL;
	add_row(top, &row);
	return true;
}

bool top_text_take(struct top_text *top, const struct line *line, struct span text, const struct marker *stamp)
{
	top->line = line;
	top->stamp = stamp;
	struct top_header header;
	if (read_top_header(text, &header)) {
		take_header(top, &header, text);
		return true;
	}
	if (top->stage == TOP_LOAD && read_top_load_average(text, top->draft.head.load_averages))
		return true;
	return (!span_starts_with_digit(text) && take_title(top, text)) || take_row(top, text);
}
