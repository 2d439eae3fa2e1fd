/* The tasks of a recording, gathered into processes and ranked by load. */
#pragma once

#include "analyzer/results/cpu/recording.h"

/* Needs the recording's intervals. `tasks` is of struct cpu_task. */
void measure_cpu_tasks(struct cpu_recording *recording, const GArray *tasks);

/* These return a load for each interval, which the caller frees. */
float *task_core_pct_series(const struct cpu_recording *recording, const struct cpu_task_result *task);
float *process_machine_pct_series(const struct cpu_recording *recording, const struct cpu_process *process);

/* Whether threads were listed for so much less time that a thread's mean cannot be compared with its process's. */
static inline bool threads_cover_less(struct thread_coverage coverage)
{
	return coverage.thread_weight > 0 && coverage.thread_weight < 0.9 * coverage.task_weight;
}
