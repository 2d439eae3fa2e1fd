#include "analyzer/results/cpu_report.h"

struct cpu_report *cpu_report_build(const struct catalog *catalog, G_GNUC_UNUSED const GPtrArray *apps)
{
	struct cpu_report *cpu = g_new(struct cpu_report, 1);
	cpu->recordings = cpu_recordings_load(catalog);
	return cpu;
}

struct cpu_report *cpu_report_empty(void)
{
	return g_memdup2(&(struct cpu_report){ g_ptr_array_new() }, sizeof(struct cpu_report));
}

void cpu_report_free(struct cpu_report *cpu)
{
	g_ptr_array_unref(cpu->recordings);
	g_free(cpu);
}
