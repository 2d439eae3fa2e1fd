/*
 * Besides bare lines, these say which file a line is from:
 *
 *	/proc/4821/task/4840/stat:4840 (RenderThread) S 612 ...      grep . FILES
 *	==> /sys/devices/system/cpu/cpu4/cpufreq/scaling_cur_freq <==   tail -n +1 FILES
 */
#include "importers/cpu/proc.h"

#include "analyzer/base/identity.h"
#include "analyzer/base/pack.h"
#include "analyzer/base/phrase.h"
#include "analyzer/rules/cpu/place.h"
#include "importers/cpu/proc_lines.h"
#include "importers/cpu/seen.h"
#include "importers/cpu/task_name.h"
#include "importers/strays.h"

enum {
	MIN_STAT_COLUMNS = 4,
	MAX_SPLIT_NAME_BYTES = 80,
	LOWEST_KHZ = 100000,
	HIGHEST_KHZ = 6000000,
	KHZ_STEP = 100,
	LONGEST_ROUND_TICKS = 6000,
};

/* These values continue enum freq_kind, so that one number tells all readings apart. */
enum reading_kind {
	READ_CORE = FREQ_KIND_COUNT,
	READ_UPTIME,
	READ_LOADAVG,
	READ_PROCESS,
	READ_THREAD,
};

struct proc_text {
	struct sink *sink;
	const struct line *line; /* the current line */
	struct snapshot_draft draft;
	struct seen seen;     /* what the draft holds */
	bool has_sample;      /* the draft holds more than times and facts */
	bool is_marked_after; /* Flashlight prints its time at the end of a measure */

	GString *heading; /* the path of the last ==> heading, or of the file itself */
	bool is_heading_own;
	GString *split_line; /* the start of a task's line whose name holds a line break */
	int stat_columns;
	size_t last_core_count;
	int64_t last_core_line;
	int64_t last_ticks_marker_ns;
	int64_t last_time_of_day_ns;
	int64_t last_bare_number;
	struct strays bare_frequencies;
	struct strays unreadable_files;
	bool has_other_lines;
	bool has_given_samples;
	bool has_given_time;
	bool is_stamped; /* the last reading had a time on its own line */
};

struct proc_text *proc_text_new(struct text *text)
{
	struct proc_text *proc = g_new(struct proc_text, 1);
	*proc = (struct proc_text){
		.sink = text->sink,
		.draft = snapshot_draft_of(CPU_PROC),
		.seen = seen_new(),
		.heading = g_string_new(text->path),
		.is_heading_own = true,
		.split_line = g_string_new(NULL),
	};
	return proc;
}

static void report_strays(const struct proc_text *proc)
{
	const struct strays *bare = &proc->bare_frequencies;
	if (bare->count > 1 && (proc->has_given_samples || proc->has_given_time || !proc->has_other_lines))
		sink_warn(proc->sink, bare->first_line,
			  "skipped %s that look like CPU frequencies, since nothing says of which core or file. Record "
			  "them "
			  "with their paths: grep . /sys/devices/system/cpu/cpufreq/policy*/scaling_cur_freq",
			  phrase_plural(bare->count, "line").text);
	if (proc->unreadable_files.count)
		sink_note(proc->sink, proc->unreadable_files.first_line,
			  "the device denied %s of /proc or cpufreq; record from adb shell, and not from an app",
			  phrase_plural(proc->unreadable_files.count, "reading").text);
}

void proc_text_free(struct proc_text *proc)
{
	report_strays(proc);
	snapshot_draft_clear(&proc->draft);
	seen_clear(&proc->seen);
	g_string_free(proc->heading, true);
	g_string_free(proc->split_line, true);
	g_free(proc);
}

static void begin_snapshot(struct proc_text *proc)
{
	snapshot_draft_reset(&proc->draft);
	seen_reset(&proc->seen);
	proc->has_sample = false;
}

/* Two numbers could be anything, so an uptime or a load counts alone only in a file that holds nothing else. */
void proc_text_end(struct proc_text *proc)
{
	const struct cpu_snapshot *snapshot = snapshot_draft_view(&proc->draft);
	if (!is_known(snapshot->line))
		return;
	if (proc->has_sample || (!proc->has_given_samples && (snapshot->freq_count || !proc->has_other_lines))) {
		sink_format(proc->sink, "proc");
		sink_put(proc->sink, snapshot);
		proc->has_given_samples |= proc->has_sample;
		proc->last_core_count = snapshot->core_reading_count;
	}
	begin_snapshot(proc);
}

/* Starts a new snapshot if the draft already has this reading, or is full. */
static void admit(struct proc_text *proc, int kind, int64_t id, int64_t detail)
{
	uint64_t key = identity_add_number((uint64_t)id * (READ_THREAD + 1) + (uint64_t)kind, detail);
	if (seen_count(&proc->seen) >= MAX_SNAPSHOT_ROWS || !seen_add(&proc->seen, key)) {
		proc_text_end(proc);
		seen_add(&proc->seen, key);
	}
	if (!is_known(proc->draft.head.line))
		proc->draft.head.line = proc->line->number;
	proc->has_sample |= kind < FREQ_MAXIMUM || kind == READ_CORE || kind >= READ_PROCESS;
}

void proc_text_set_time(struct proc_text *proc, const struct marker *marker, struct cpu_snapshot *head)
{
	const int64_t day_ns = MS_PER_DAY * NS_PER_MS;
	head->wall_ns = marker->wall_ns;
	head->flags = (head->flags & ~SNAPSHOT_LOCAL_TIME) | (marker->is_local ? SNAPSHOT_LOCAL_TIME : 0);
	if (!marker->is_time_of_day)
		return;
	head->wall_ns += proc->last_time_of_day_ns / day_ns * day_ns;
	if (head->wall_ns < proc->last_time_of_day_ns - day_ns / 2 && is_plausible(head->wall_ns))
		head->wall_ns += day_ns;
	proc->last_time_of_day_ns = head->wall_ns;
}

static bool warn_of_damage(struct proc_text *proc, const char *what)
{
	sink_warn(proc->sink, proc->line->number, "skipped a line of %s that is %s", what,
		  proc->line->is_cut ? "cut short" : "damaged");
	return true;
}

static bool add_freq(struct proc_text *proc, const struct freq_reading *freq)
{
	admit(proc, (int)freq->kind, freq->core * 2 + freq->is_policy,
	      freq->kind == FREQ_STATE || freq->kind == FREQ_RELATED ? freq->value : 0);
	g_array_append_vals(proc->draft.freqs, freq, 1);
	return true;
}

/* The cores that a cut leaves out must not pass for offline, so only the machine's line is kept. */
static void drop_cut_cores(struct proc_text *proc, const struct line *line)
{
	GArray *cores = proc->draft.cores;
	if (line->is_cut && line->number == proc->last_core_line + 1 && cores->len < proc->last_core_count)
		g_array_set_size(cores, MIN(cores->len, 1));
}

static bool take_stat(struct proc_text *proc, struct span text)
{
	struct core_reading core;
	int columns = read_stat_line(text, &core);
	if (columns == 1 && core.core != WHOLE_MACHINE && !proc->line->is_cut)
		return add_freq(proc, &(struct freq_reading){ core.core, false, FREQ_CURRENT, core.ticks[0], UNKNOWN });
	if (columns == 0 || (columns < MIN_STAT_COLUMNS && !proc->stat_columns))
		return false;
	if (columns < MIN_STAT_COLUMNS ||
	    (proc->line->is_cut && columns < MIN(proc->stat_columns ?: TICKS_STEAL, TICK_COLUMNS))) {
		drop_cut_cores(proc, proc->line);
		return warn_of_damage(proc, "/proc/stat");
	}
	proc->stat_columns = columns;
	proc->last_core_line = proc->line->number;
	admit(proc, READ_CORE, core.core, 0);
	g_array_append_val(proc->draft.cores, core);
	return true;
}

/* The stat file of a process and then those of its threads print one id twice, with fewer ticks the second time. */
static bool is_main_thread_again(const struct proc_text *proc, const struct task_reading *task)
{
	const GArray *tasks = proc->draft.tasks;
	const struct task_reading *last =
		tasks->len ? &g_array_index(tasks, struct task_reading, tasks->len - 1) : NULL;
	return last && task->role == ROLE_LEADER && last->pid == task->pid && last->start_ticks == task->start_ticks &&
	       task->ticks < last->ticks;
}

static bool take_task(struct proc_text *proc, struct span path, struct span text)
{
	struct task_reading task;
	struct span name;
	if (!read_task_line(text, proc->line->is_cut, &task, &name)) {
		if (text.size < MAX_SPLIT_NAME_BYTES && !span_contains(text, ")") && !proc->line->is_cut)
			g_string_append_c(g_string_append_len(proc->split_line, text.data, (gssize)text.size), '\n');
		else if (proc->draft.tasks->len || span_ends_with(path, "/stat"))
			return warn_of_damage(proc, "a task's stat file");
		return false;
	}
	struct task_path place;
	if (task_path_of(path, &place) && known_or(place.tid, place.pid) == task.pid) {
		task.pid = place.pid;
		task.tid = place.tid;
		task.role = is_known(place.tid) ? ROLE_THREAD : ROLE_PROCESS;
	}
	bool is_thread = task.role == ROLE_THREAD || is_main_thread_again(proc, &task);
	admit(proc, is_thread ? READ_THREAD : READ_PROCESS, known_or(task.tid, task.pid), 0);
	task.name = keep_task_name(&proc->draft, name);
	g_array_append_val(proc->draft.tasks, task);
	return true;
}

static bool take_freq(struct proc_text *proc, struct freq_reading freq, struct span text)
{
	if (freq.kind == FREQ_RELATED) {
		bool has_any = false;
		while (take_counter(&text, &freq.value) && freq.value < MAX_CORES)
			has_any = add_freq(proc, &freq);
		return has_any;
	}
	if (!take_counter(&text, &freq.value) || (freq.kind == FREQ_STATE && !take_counter(&text, &freq.ticks)) ||
	    text.size)
		return false;
	if (proc->line->is_cut && proc->line->number > 1)
		return warn_of_damage(proc, "cpufreq");
	return add_freq(proc, &freq);
}

static bool take_possible_cores(struct proc_text *proc, struct span text)
{
	int64_t last;
	if (!span_take_prefix(&text, "0-") || !take_counter(&text, &last) || last >= MAX_CORES)
		return false;
	proc->draft.head.core_count = last + 1;
	return true;
}

static bool take_numbers(struct proc_text *proc, struct span path, struct span text)
{
	struct cpu_snapshot *head = &proc->draft.head;
	struct freq_reading freq;
	int64_t values[4];
	if (opens_task_line(text))
		return take_task(proc, path, text);
	if (read_uptime_line(text, &values[0])) {
		admit(proc, READ_UPTIME, 0, 0);
		head->boot_ns = values[0];
		proc->has_given_time = false;
		return true;
	}
	if (read_loadavg_line(text, values, &values[3])) {
		admit(proc, READ_LOADAVG, 0, 0);
		memcpy(head->load_averages, values, sizeof head->load_averages);
		head->last_pid = values[3];
		return true;
	}
	if (span_ends_with(path, "/cpu/possible"))
		return take_possible_cores(proc, text);
	return freq_file_of(path, &freq) && take_freq(proc, freq, text);
}

static bool take_reading(struct proc_text *proc, struct span path, struct span text)
{
	if (span_starts_with_digit(text))
		return take_numbers(proc, path, text);
	if (span_starts_with(text, "cpu"))
		return take_stat(proc, text);
	if (!proc->draft.cores->len)
		return false;
	int64_t boot_unix_s;
	if (!span_take_prefix(&text, "btime "))
		return is_other_stat_line(text);
	if (take_counter(&text, &boot_unix_s) && !proc->line->is_cut)
		proc->draft.head.boot_unix_s = boot_unix_s;
	return true;
}

static bool take_path_prefix(struct span *text, struct span *path)
{
	size_t size = 0;
	bool has_slash = false;
	for (; size < text->size && text->data[size] != ':' && !is_blank(text->data[size]); size++)
		has_slash |= text->data[size] == '/';
	if (!has_slash || size == text->size || text->data[size] != ':')
		return false;
	*path = span_first(*text, size);
	*text = span_trim_start(span_from(*text, size + 1));
	return true;
}

static bool take_rest_of_split_line(struct proc_text *proc, struct span path, struct span text)
{
	g_autoptr(GString) joined = g_steal_pointer(&proc->split_line);
	proc->split_line = g_string_new(NULL);
	g_string_append_len(joined, text.data, (gssize)text.size);
	return !opens_task_line(text) && span_contains(text, ") ") && take_task(proc, path, span_of_string(joined));
}

/* tail's heading for a file, and the lines that Flashlight puts around a measure. */
static bool take_delimiter(struct proc_text *proc, struct span text)
{
	if (span_take_prefix(&text, "==> ") && span_take_suffix(&text, " <==")) {
		g_string_append_len(g_string_truncate(proc->heading, 0), text.data, (gssize)text.size);
		proc->is_heading_own = false;
		return true;
	}
	if (!span_equals(text, "=START MEASURE=") && !span_equals(text, "=STOP MEASURE="))
		return false;
	proc_text_end(proc);
	proc->is_marked_after = true;
	return true;
}

bool proc_text_take(struct proc_text *proc, const struct line *line, struct span text, const struct marker *stamp)
{
	proc->line = line;
	if (span_starts_with(text, "=") && take_delimiter(proc, text))
		return true;
	struct span path = span_of_string(proc->heading);
	take_path_prefix(&text, &path);
	guint freq_count = proc->draft.freqs->len;
	if (!(proc->split_line->len && take_rest_of_split_line(proc, path, text)) && !take_reading(proc, path, text))
		return false;
	/* A bare number after a heading's one value is the next marker. */
	if (!proc->is_heading_own && proc->draft.freqs->len != freq_count && !span_ends_with(path, "time_in_state"))
		g_string_truncate(proc->heading, 0);
	proc->is_stamped = is_known(stamp->wall_ns);
	if (proc->is_stamped && !is_known(proc->draft.head.wall_ns))
		proc_text_set_time(proc, stamp, &proc->draft.head);
	return true;
}

/*
 * `cat` of cpufreq's files leaves bare kHz, or kHz and ticks, which must not pass for bootchart's times. A time rises
 * a little from one round to the next.
 */
static bool is_bare_frequency(struct proc_text *proc, struct span text)
{
	int64_t value;
	int64_t ticks;
	if (!take_counter(&text, &value) || (text.size && !(take_counter(&text, &ticks) && !text.size)))
		return false;
	int64_t rise = value - proc->last_bare_number;
	bool is_frequency = value >= LOWEST_KHZ && value <= HIGHEST_KHZ && value % KHZ_STEP == 0 &&
			    !(rise > 0 && rise <= LONGEST_ROUND_TICKS);
	proc->last_bare_number = value;
	return is_frequency;
}

static bool is_denial(struct span text)
{
	return span_ends_with(text, ": Permission denied") &&
	       (span_contains(text, " /proc/stat:") || span_contains(text, " /proc/loadavg:") ||
		span_contains(text, " /proc/uptime:") || span_contains(text, "/cpufreq/"));
}

void proc_text_pass(struct proc_text *proc, const struct line *line)
{
	struct span text = span_trim(line->text.size ? line->text : line->stamp);
	struct marker marker;
	drop_cut_cores(proc, line);
	if (!text.size || proc->split_line->len)
		return;
	if (is_bare_frequency(proc, text)) {
		strays_add(&proc->bare_frequencies, line->number);
		return;
	}
	if (is_denial(text))
		strays_add(&proc->unreadable_files, line->number);
	if (line->is_cut || !marker_of_line(text, &marker) || (proc->is_marked_after && !is_known(marker.wall_ns))) {
		proc->has_other_lines |= !line->is_cut;
		return;
	}
	/* Where a log stamps every line, a stamp alone is a blank line. */
	if (proc->is_stamped && is_known(marker.wall_ns) && !(line->text.size && line->stamp.size))
		return;
	if (proc->has_sample && !proc->is_marked_after)
		proc_text_end(proc);
	proc->has_given_time = false;
	if (is_known(marker.wall_ns))
		proc_text_set_time(proc, &marker, &proc->draft.head);
	if (!is_known(marker.boot_ns) || is_known(proc->draft.head.line))
		return;
	/* Numbers that rise by one count the rounds of a loop; bootchart's ticks rise by 20. */
	bool is_count = marker.boot_ns <= NS_PER_TICK || marker.boot_ns == proc->last_ticks_marker_ns + NS_PER_TICK;
	proc->last_ticks_marker_ns = marker.boot_ns;
	proc->draft.head.boot_ns = is_count ? UNKNOWN : marker.boot_ns;
}

bool proc_text_give_time(struct proc_text *proc, const struct marker *stamp, struct cpu_snapshot *head)
{
	const struct cpu_snapshot *own = &proc->draft.head;
	bool has_time = !proc->has_given_time && (is_known(own->boot_ns) || is_known(own->wall_ns));
	if (has_time) {
		head->boot_ns = own->boot_ns;
		head->wall_ns = own->wall_ns;
		head->flags |= own->flags & SNAPSHOT_LOCAL_TIME;
	} else if (is_known(stamp->wall_ns)) {
		proc_text_set_time(proc, stamp, head);
	}
	proc->has_given_time = proc->has_other_lines = true;
	return has_time;
}
