/* The names of a trace's processes, which may come before or after their frames. */
#pragma once

#include "analyzer/base/cleanup.h"
#include "proto/trace.pb-c.h"

struct trace_processes;

struct trace_processes *trace_processes_new(void);
void trace_processes_free(struct trace_processes *processes);

/* These return false once there is no room for more names. */
bool trace_processes_add(struct trace_processes *processes, const Trace__Process *process);
bool trace_processes_add_package(struct trace_processes *processes, const Trace__InstalledPackage *package);
void trace_processes_name(struct trace_processes *processes, int32_t pid, const char *name);

/* Returns the last name seen for the pid, borrowed, or NULL if there was none. */
const char *trace_process_name(const struct trace_processes *processes, int32_t pid);
bool trace_package_is_debuggable(const struct trace_processes *processes, const char *package);

void trace_processes_each(const struct trace_processes *processes,
			  void (*visit)(int32_t pid, const char *name, void *context), void *context);
