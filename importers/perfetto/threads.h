/* The threads of a Perfetto trace: its ftrace bundles, its list of threads and its description of the cores. */
#pragma once

#include "importers/ftrace/import.h"
#include "importers/perfetto/bundles.h"
#include "importers/perfetto/clocks.h"
#include "importers/perfetto/processes.h"

struct trace_threads {
	struct ftrace_import import;
	struct bundles *bundles;
};

struct trace_threads trace_threads_of(struct sink *sink);
void trace_threads_clear(struct trace_threads *threads);

void trace_threads_add_thread(struct trace_threads *threads, const Trace__Thread *thread);
void trace_threads_add_cores(struct trace_threads *threads, const Trace__CoreList *cores);

/* Sends frames and their explanations, and CPU load if the trace has no counters. Returns the number of frames. */
size_t trace_threads_send(struct trace_threads *threads, const struct trace_clocks *clocks,
			  const struct trace_processes *processes, bool has_cpu_counters);
