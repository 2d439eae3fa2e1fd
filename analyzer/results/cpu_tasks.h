/* The tasks of a recording, gathered into processes and ranked by load. */
#pragma once

#include "analyzer/results/cpu.h"

/* Needs the recording's intervals. `tasks` is of struct cpu_task. */
void measure_cpu_tasks(struct cpu_recording *recording, const GArray *tasks);
