/* Single lines of /proc and of cpufreq, told apart by their shape or their path. The text is already trimmed. */
#pragma once

#include "analyzer/model/cpu_snapshot.h"

/* Returns the number of columns after "cpu" or "cpuN"; 0 if it is no such line, and -1 if it is damaged. */
int read_stat_line(struct span text, struct core_reading *core);

/* Whether it starts as a task's stat line does, with a number and a parenthesis. */
bool opens_task_line(struct span text);

/* Sets `name`, and leaves the task's own name to the caller. With `is_cut`, the last field is not trusted. */
bool read_task_line(struct span text, bool is_cut, struct task_reading *task, struct span *name);

bool read_uptime_line(struct span text, int64_t *boot_ns);
bool read_loadavg_line(struct span text, int64_t loads[3], int64_t *last_pid);

/* Whether it is one of the lines of /proc/stat that are not kept, such as "intr" or "ctxt". */
bool is_other_stat_line(struct span text);

/* Sets the core and the kind, if the path is that of a cpufreq file that is kept. */
bool freq_file_of(struct span path, struct freq_reading *freq);

/* Takes a word that is a number from 0 to MAX_COUNTER. */
bool take_counter(struct span *text, int64_t *value);
