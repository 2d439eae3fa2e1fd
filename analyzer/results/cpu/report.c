#include "analyzer/results/cpu/report.h"

#include "analyzer/base/phrase.h"
#include "analyzer/results/cpu/recording_load.h"
#include "analyzer/results/cpu/roles.h"
#include "analyzer/rules/clock/boots.h"

enum {
	MAX_AGREEING_POINTS = 5
};

static void disagreement_clear(void *disagreement)
{
	g_free(((struct cpu_disagreement *)disagreement)->reason);
}

static struct cpu_report *report_of(GPtrArray *recordings)
{
	struct cpu_report *cpu = g_new(struct cpu_report, 1);
	*cpu = (struct cpu_report){ recordings, g_hash_table_new_full(NULL, NULL, NULL, app_cpu_free),
				    array_new_with_clear(sizeof(struct cpu_disagreement), disagreement_clear) };
	return cpu;
}

struct cpu_report *cpu_report_empty(void)
{
	return report_of(g_ptr_array_new());
}

void cpu_report_free(struct cpu_report *cpu)
{
	g_array_unref(cpu->disagreements);
	g_hash_table_unref(cpu->apps);
	g_ptr_array_unref(cpu->recordings);
	g_free(cpu);
}

const struct app_cpu *cpu_of_app(const struct cpu_report *cpu, const struct app *app)
{
	return g_hash_table_lookup(cpu->apps, app);
}

static bool lists_package(const struct cpu_recording *recording, char *const *patterns)
{
	for (guint i = 0; patterns && i < recording->processes->len; i++) {
		const char *name = g_array_index(recording->processes, struct cpu_process, i).name;
		for (char *const *pattern = patterns; *pattern; pattern++)
			if (is_process_of_package(name, *pattern))
				return true;
		if (patterns_allow(patterns, name))
			return true;
	}
	return false;
}

/* If a package or window is selected, only the recordings that bear on it are kept. */
static void keep_selected(struct cpu_report *cpu, const struct selection *selection)
{
	if (!selection->patterns[LABEL_PACKAGE] && !selection->windows)
		return;
	g_autoptr(GHashTable) used = g_hash_table_new(NULL, NULL);
	GHashTableIter iterator;
	g_hash_table_iter_init(&iterator, cpu->apps);
	for (void *value; g_hash_table_iter_next(&iterator, NULL, &value);) {
		const struct app_cpu *app = value;
		for (guint i = 0; i < app->recordings->len; i++)
			g_hash_table_add(used, app->recordings->pdata[i]);
	}
	for (guint i = cpu->recordings->len; i-- > 0;)
		if (!g_hash_table_contains(used, cpu->recordings->pdata[i]) &&
		    !lists_package(cpu->recordings->pdata[i], selection->patterns[LABEL_PACKAGE]))
			g_ptr_array_remove_index(cpu->recordings, i);
}

/* `second` is of the less exact source. */
static char *disagreement_reason(const struct cpu_recording *first, const struct cpu_recording *second)
{
	g_autoptr(GString) reason = g_string_new(NULL);
	if (second->source == CPU_CPUINFO)
		g_string_append_printf(reason, "; cpuinfo averages %s that the system chose, before it was asked",
				       phrase_duration(second->duration_ns).text);
	const struct cpu_recording *top = first->source == CPU_TOP ? first : second;
	if (top->source == CPU_TOP && (top->brief_samples * 2 >= top->samples || top->samples == 1))
		g_string_append(reason, "; a first screen of top covers only a moment, in which top itself is busy");
	if (top == second && top->source == CPU_TOP && first->core_changes)
		g_string_append(reason, "; cores went offline, which toybox top counts as idle and /proc leaves out");
	if (!reason->len)
		g_string_append_printf(reason, "; they need not cover the same time (%s and %s)",
				       phrase_duration(first->duration_ns).text,
				       phrase_duration(second->duration_ns).text);
	return g_strdup(reason->str + strlen("; "));
}

static void find_disagreements(struct cpu_report *cpu)
{
	struct cpu_recording *const *recordings = (void *)cpu->recordings->pdata;
	for (guint i = 0; i < cpu->recordings->len; i++) {
		const struct cpu_recording *first = recordings[i];
		for (guint k = i + 1;
		     k < cpu->recordings->len && !labels_compare(&first->labels, &recordings[k]->labels); k++) {
			const struct cpu_recording *second = recordings[k];
			if (first->source != second->source &&
			    fabs(first->busy_pct.mean - second->busy_pct.mean) > MAX_AGREEING_POINTS &&
			    folder_sign(first->capture) == folder_sign(second->capture))
				g_array_append_vals(
					cpu->disagreements,
					&(struct cpu_disagreement){ first, second, disagreement_reason(first, second) },
					1);
		}
	}
}

/* The kernel keeps only the end of a process's name, but the frames give the whole of the app's. */
static void complete_names(const struct app_cpu *app)
{
	const char *package = app->app->key.labels.values[LABEL_PACKAGE];
	for (guint i = 0; i < app->recordings->len; i++) {
		const GArray *processes = ((const struct cpu_recording *)app->recordings->pdata[i])->processes;
		FOR_EACH(struct cpu_process, process, processes)
			if (is_process_of_package(process->name, package) && g_str_has_suffix(package, process->name))
				process->name = package;
	}
}

struct cpu_report *cpu_report_build(const struct catalog *catalog, const GPtrArray *apps)
{
	struct cpu_report *cpu = report_of(cpu_recordings_load(catalog));
	for (guint i = 0; i < apps->len; i++) {
		struct app_cpu *app = app_cpu_new(apps->pdata[i], cpu->recordings, catalog->store);
		if (!app)
			continue;
		g_hash_table_insert(cpu->apps, apps->pdata[i], app);
		complete_names(app);
	}
	keep_selected(cpu, catalog->selection);
	find_disagreements(cpu);
	return cpu;
}
