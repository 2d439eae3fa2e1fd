#include "importers/perfetto/threads.h"

struct trace_threads trace_threads_of(struct sink *sink)
{
	struct ftrace_import import = ftrace_import_of(sink);
	return (struct trace_threads){ import, bundles_new(&import.temp->store) };
}

void trace_threads_clear(struct trace_threads *threads)
{
	bundles_free(threads->bundles);
	ftrace_import_close(&threads->import);
}

void trace_threads_add_thread(struct trace_threads *threads, const Trace__Thread *thread)
{
	struct span name = { (const char *)thread->name.data, thread->name.len };
	thread_model_describe(threads->import.model, thread->tid, thread->pid, name);
}

void trace_threads_add_cores(struct trace_threads *threads, const Trace__CoreList *cores)
{
	for (size_t i = 0; i < MIN(cores->n_cores, MAX_TRACE_CORES); i++) {
		struct trace_core *core = &threads->import.model->cores.at[i];
		core->capacity = cores->cores[i]->capacity;
		for (size_t step = 0; step < cores->cores[i]->n_frequencies_khz; step++)
			core->stated_top_khz = MAX(core->stated_top_khz, cores->cores[i]->frequencies_khz[step]);
	}
}

static void name_process(int32_t pid, const char *name, void *model)
{
	thread_model_name_process(model, pid, span_of(name));
}

static void expect_frames(struct thread_model *model, struct paged_array *timeline)
{
	int64_t last_pid = UNKNOWN;
	for (size_t i = 0; timeline && i < paged_array_count(timeline); i++) {
		int32_t pid = paged_array_copy(timeline, struct timeline_frame, i).pid;
		if (pid != last_pid)
			thread_model_expect_frames(model, pid);
		last_pid = pid;
	}
}

size_t trace_threads_send(struct trace_threads *threads, const struct trace_clocks *clocks,
			  const struct trace_processes *processes, bool has_cpu_counters)
{
	struct ftrace_import *import = &threads->import;
	struct thread_model *model = import->model;
	trace_processes_each(processes, name_process, model);
	expect_frames(model, import->timeline);
	model->cores.load_sink = has_cpu_counters ? NULL : import->sink;
	model->cores.load_source = CPU_PERFETTO;
	bundles_merge(threads->bundles, model, import->sink);
	import->monotonic_offset_ns =
		trace_clocks_offset_ns(clocks, TRACE_CLOCK_BOOT, TRACE_CLOCK_MONOTONIC, model->first_ns);
	return ftrace_import_send(import);
}
