/* The CPU side of a report: its recordings, and what they say of each app. */
#pragma once

#include "analyzer/results/cpu/app.h"

/* Two sources from one folder, with machine loads that are far apart. */
struct cpu_disagreement {
	const struct cpu_recording *first;
	const struct cpu_recording *second;
	char *reason;
};

struct cpu_report {
	GPtrArray *recordings; /* of struct cpu_recording */
	GHashTable *apps;      /* see cpu_of_app() */
	GArray *disagreements; /* of struct cpu_disagreement */
};

/* `apps` are the report's finished entries. */
struct cpu_report *cpu_report_build(const struct catalog *catalog, const GPtrArray *apps);
struct cpu_report *cpu_report_empty(void);
void cpu_report_free(struct cpu_report *cpu);

/* Returns NULL if no recording has figures for the entry. */
const struct app_cpu *cpu_of_app(const struct cpu_report *cpu, const struct app *app);
