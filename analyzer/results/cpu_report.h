/* The CPU side of a report: its recordings, and what they say of each app. */
#pragma once

#include "analyzer/results/app.h"
#include "analyzer/results/cpu.h"

struct cpu_report {
	GPtrArray *recordings; /* of struct cpu_recording */
};

/* `apps` are the report's finished entries. */
struct cpu_report *cpu_report_build(const struct catalog *catalog, const GPtrArray *apps);
struct cpu_report *cpu_report_empty(void);
void cpu_report_free(struct cpu_report *cpu);
