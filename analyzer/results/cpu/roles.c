#include "analyzer/results/cpu/roles.h"

enum {
	KERNEL_NAME_BYTES = 15,  /* an app keeps the last ones of its package */
	MIN_TELLING_PREFIX = 13, /* of a name that top cut short with a + */
};

bool is_process_of_package(const char *process, const char *package)
{
	if (!process || !package)
		return false;
	struct span rest = span_of(process);
	struct span name = span_take_word(&rest);
	if (span_take_suffix(&name, "+") && name.size <= strlen(package))
		return name.size >= MIN_TELLING_PREFIX && memcmp(name.data, package, name.size) == 0;
	if (span_take_prefix(&name, package))
		return !name.size || name.data[0] == ':';
	return strlen(process) == KERNEL_NAME_BYTES && g_str_has_suffix(package, process);
}

static GHashTable *pids_that_drew(const struct app *app, const struct cpu_recording *recording)
{
	GHashTable *pids = g_hash_table_new(g_int64_hash, g_int64_equal);
	const struct track *last = NULL;
	for (guint i = 0; app->rows.kind && i < app->rows.segments->len; i++) {
		const struct row_segment *segment = &g_array_index(app->rows.segments, struct row_segment, i);
		if (segment->track == last || labels_compare(&segment->capture->labels, &recording->labels) != 0)
			continue;
		last = segment->track;
		if (is_known(last->subject.pid))
			g_hash_table_add(pids, (void *)&last->subject.pid);
	}
	return pids;
}

static enum thread_role role_within_app(const struct cpu_task *task, const struct cpu_process *process)
{
	if (task->is_main && !(process->name && strchr(process->name, ':')))
		return THREAD_MAIN;
	return strcmp(task->name, "RenderThread") == 0 ? THREAD_RENDER : THREAD_OF_APP;
}

struct app_roles app_roles_of(const struct app *app, const struct cpu_recording *recording)
{
	struct app_roles roles = { recording, g_new0(bool, recording->processes->len + 1),
				   g_new0(enum thread_role, recording->tasks->len + 1) };
	const struct cpu_process *processes = (void *)recording->processes->data;
	g_autoptr(GHashTable) pids = pids_that_drew(app, recording);
	for (guint i = 0; i < recording->processes->len; i++) {
		/* top and cpuinfo print whole names, which are surer: an old block may show a reused pid. */
		bool goes_by_pid = cpu_source_has_counters(recording->source) || !processes[i].name;
		roles.is_app_process[i] =
			is_process_of_package(processes[i].name, app->key.labels.values[LABEL_PACKAGE]) ||
			(goes_by_pid && g_hash_table_contains(pids, &processes[i].pid));
		roles.lists_app |= roles.is_app_process[i] && processes[i].load.intervals;
	}
	for (guint i = 0; i < recording->tasks->len; i++) {
		const struct cpu_task_result *result = &g_array_index(recording->tasks, struct cpu_task_result, i);
		if (result->task.is_thread && roles.is_app_process[result->process])
			roles.task_roles[i] = role_within_app(&result->task, &processes[result->process]);
	}
	return roles;
}

void app_roles_clear(void *pointer)
{
	struct app_roles *roles = pointer;
	g_free(roles->is_app_process);
	g_free(roles->task_roles);
}
