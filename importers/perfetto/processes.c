#include "importers/perfetto/processes.h"

#include "analyzer/rules/reconcile/attribution.h"
#include "importers/protobuf.h"

enum {
	MAX_NAMES = 32768, /* as many as Android has pids */
	MAX_NAME_BYTES = 256,
};

/* The list of installed packages is personal data, so only the debuggable ones are held, and only in memory. */
struct trace_processes {
	GHashTable *names_by_pid;
	GHashTable *debuggable_packages;
};

struct trace_processes *trace_processes_new(void)
{
	struct trace_processes *processes = g_new(struct trace_processes, 1);
	processes->names_by_pid = g_hash_table_new_full(NULL, NULL, NULL, g_free);
	processes->debuggable_packages = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
	return processes;
}

void trace_processes_free(struct trace_processes *processes)
{
	g_hash_table_unref(processes->names_by_pid);
	g_hash_table_unref(processes->debuggable_packages);
	g_free(processes);
}

bool trace_processes_add(struct trace_processes *processes, const Trace__Process *process)
{
	if (!process->has_pid || !process->n_command_line || !process->command_line[0].len)
		return true;
	if (g_hash_table_size(processes->names_by_pid) == MAX_NAMES && !trace_process_name(processes, process->pid))
		return false;
	g_autofree char *name = name_from_proto(process->command_line[0], MAX_NAME_BYTES);
	if (!process_name_is_placeholder(name))
		g_hash_table_insert(processes->names_by_pid, GINT_TO_POINTER(process->pid), g_steal_pointer(&name));
	return true;
}

bool trace_processes_add_package(struct trace_processes *processes, const Trace__InstalledPackage *package)
{
	if (!package->is_debuggable)
		return true;
	if (g_hash_table_size(processes->debuggable_packages) == MAX_NAMES)
		return false;
	g_hash_table_add(processes->debuggable_packages, name_from_proto(package->name, MAX_NAME_BYTES));
	return true;
}

void trace_processes_name(struct trace_processes *processes, int32_t pid, const char *name)
{
	g_hash_table_insert(processes->names_by_pid, GINT_TO_POINTER(pid), g_strdup(name));
}

const char *trace_process_name(const struct trace_processes *processes, int32_t pid)
{
	return g_hash_table_lookup(processes->names_by_pid, GINT_TO_POINTER(pid));
}

bool trace_package_is_debuggable(const struct trace_processes *processes, const char *package)
{
	return package && g_hash_table_contains(processes->debuggable_packages, package);
}

void trace_processes_each(const struct trace_processes *processes,
			  void (*visit)(int32_t pid, const char *name, void *context), void *context)
{
	GHashTableIter names;
	g_hash_table_iter_init(&names, processes->names_by_pid);
	for (void *pid, *name; g_hash_table_iter_next(&names, &pid, &name);)
		visit(GPOINTER_TO_INT(pid), name, context);
}
