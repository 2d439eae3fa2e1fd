/*
 *	cpu0 5210 77 3141 90210 82 164 54 0 0 0                     /proc/stat
 *	4821 (RenderThread) S 612 612 0 0 -1 4194368 ... 310 95 ... /proc/PID/stat, /proc/PID/task/TID/stat
 *	91400.25 501234.50                                          /proc/uptime
 *	1.52 1.80 2.01 3/1822 7110                                  /proc/loadavg
 */
#include "importers/cpu/proc_lines.h"

enum {
	SHORTEST_DAMAGED_BYTES = 30 /* less is taken for other text, such as "cpu 12%" */
};

/* Fields are counted from the state, which follows the name. */
enum task_field {
	FIELD_PARENT = 1,
	FIELD_UTIME = 11,
	FIELD_STIME = 12,
	FIELD_START = 19,
	FIELD_EXIT_SIGNAL = 35,
	FIELD_LAST_CORE = 36,
	TASK_FIELDS
};

bool take_counter(struct span *text, int64_t *value)
{
	struct span rest = span_trim_start(*text);
	if (!span_starts_with_digit(rest) || !span_take_i64(&rest, value) || *value > MAX_COUNTER ||
	    (rest.size && !is_blank(rest.data[0])))
		return false;
	*text = rest;
	return true;
}

int read_stat_line(struct span text, struct core_reading *core)
{
	*core = (struct core_reading){ WHOLE_MACHINE };
	if (!span_take_prefix(&text, "cpu") || !text.size)
		return 0;
	if (!is_blank(text.data[0]) && !(take_counter(&text, &core->core) && core->core < MAX_CORES))
		return 0;
	int columns = 0;
	for (int64_t value; take_counter(&text, &value); columns++)
		if (columns < TICK_COLUMNS)
			core->ticks[columns] = value;
	if (!text.size)
		return columns;
	bool has_bad_first_count =
		columns == 0 && span_starts_with_digit(span_trim_start(text)) && text.size > SHORTEST_DAMAGED_BYTES;
	return columns >= 2 || has_bad_first_count ? -1 : 0;
}

bool opens_task_line(struct span text)
{
	int64_t id;
	return take_counter(&text, &id) && span_starts_with(text, " (");
}

static int64_t counter_or_unknown(int64_t value)
{
	return value >= 0 && value <= MAX_COUNTER ? value : UNKNOWN;
}

/* Takes the name up to the last parenthesis, as a name may hold some. The search goes forward, as that is shorter. */
static bool take_task_name(struct span *text, struct span *name)
{
	const char *start = text->data;
	for (struct span before; span_split(*text, ")", &before, text);)
		*name = (struct span){ start, (size_t)(before.data - start) + before.size };
	return text->data != start;
}

bool read_task_line(struct span text, bool is_cut, struct task_reading *task, struct span *name)
{
	*task = NO_TASK_READING;
	if (!take_counter(&text, &task->pid) || !span_take_prefix(&text, " ("))
		return false;
	if (!take_task_name(&text, name))
		return false;
	struct span state = span_take_word(&text);
	if (state.size != 1 || !g_ascii_isalpha(state.data[0]))
		return false;
	int64_t fields[TASK_FIELDS];
	for (int field = 1; field < TASK_FIELDS; field++) {
		struct span word = span_take_word(&text);
		bool is_kept = field <= FIELD_START || field >= FIELD_EXIT_SIGNAL;
		if (!is_kept || (is_cut && !text.size) || !span_to_i64(word, &fields[field]))
			fields[field] = UNKNOWN;
	}
	if (!is_known(counter_or_unknown(fields[FIELD_UTIME])) || !is_known(counter_or_unknown(fields[FIELD_STIME])))
		return false;
	task->parent_pid = fields[FIELD_PARENT];
	task->ticks = fields[FIELD_UTIME] + fields[FIELD_STIME];
	task->start_ticks = counter_or_unknown(fields[FIELD_START]);
	task->last_core = fields[FIELD_LAST_CORE];
	task->role = fields[FIELD_EXIT_SIGNAL] == -1 ? ROLE_THREAD : ROLE_LEADER;
	return true;
}

/* The kernel prints exactly two decimals. */
static bool take_hundredths(struct span *text, unsigned decimals, int64_t *value)
{
	struct span word = span_take_word(text);
	return word.size > 3 && word.data[word.size - 3] == '.' && span_to_fixed(word, decimals, value) &&
	       is_plausible(*value);
}

bool read_uptime_line(struct span text, int64_t *boot_ns)
{
	int64_t idle;
	return take_hundredths(&text, 9, boot_ns) && take_hundredths(&text, 2, &idle) && !text.size;
}

bool read_loadavg_line(struct span text, int64_t loads[3], int64_t *last_pid)
{
	for (int i = 0; i < 3; i++)
		if (!take_hundredths(&text, PRINTED_DECIMALS, &loads[i]))
			return false;
	return span_contains(span_take_word(&text), "/") && take_counter(&text, last_pid) && !text.size;
}

bool is_other_stat_line(struct span text)
{
	static const char *const starts[] = { "intr ",          "ctxt ",          "processes ",
					      "procs_running ", "procs_blocked ", "softirq " };
	for (size_t i = 0; i < G_N_ELEMENTS(starts); i++)
		if (span_starts_with(text, starts[i]))
			return true;
	return false;
}

bool freq_file_of(struct span path, struct freq_reading *freq)
{
	static const char *const names[FREQ_KIND_COUNT] = {
		[FREQ_CURRENT] = "/scaling_cur_freq", [FREQ_HARDWARE] = "/cpuinfo_cur_freq",
		[FREQ_LIMIT] = "/scaling_max_freq",   [FREQ_STATE] = "/stats/time_in_state",
		[FREQ_MAXIMUM] = "/cpuinfo_max_freq", [FREQ_RELATED] = "/related_cpus",
	};
	*freq = (struct freq_reading){ .ticks = UNKNOWN };
	while (freq->kind < FREQ_KIND_COUNT && !span_take_suffix(&path, names[freq->kind]))
		freq->kind++;
	if (freq->kind == FREQ_KIND_COUNT)
		return false;
	freq->is_policy = !span_take_suffix(&path, "/cpufreq");
	span_split_last(path, "/", NULL, &path);
	return span_take_prefix(&path, freq->is_policy ? "policy" : "cpu") && take_counter(&path, &freq->core) &&
	       freq->core < MAX_CORES;
}
