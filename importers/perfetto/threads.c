#include "importers/perfetto/threads.h"

struct trace_threads trace_threads_of(struct sink *sink)
{
	struct ftrace_session session = ftrace_session_of(sink);
	return (struct trace_threads){ session, bundles_new(&session.temp->store) };
}

void trace_threads_clear(struct trace_threads *threads)
{
	bundles_free(threads->bundles);
	ftrace_session_clear(&threads->session);
}

void trace_threads_add_thread(struct trace_threads *threads, const Trace__Thread *thread)
{
	struct span name = { (const char *)thread->name.data, thread->name.len };
	thread_model_describe(threads->session.model, thread->tid, thread->pid, name);
}

void trace_threads_add_cores(struct trace_threads *threads, const Trace__CoreList *cores)
{
	for (size_t i = 0; i < MIN(cores->n_cores, MAX_TRACE_CORES); i++) {
		struct trace_core *core = &threads->session.model->cores.at[i];
		core->capacity = cores->cores[i]->capacity;
		for (size_t step = 0; step < cores->cores[i]->n_frequencies_khz; step++)
			core->stated_top_khz = MAX(core->stated_top_khz, cores->cores[i]->frequencies_khz[step]);
	}
}

static void name_process(int32_t pid, const char *name, void *model)
{
	thread_model_name_process(model, pid, span_of(name));
}

static void expect_frames(void *pid, G_GNUC_UNUSED void *timeline, void *model)
{
	thread_model_expect_frames(model, GPOINTER_TO_INT(pid));
}

size_t trace_threads_send(struct trace_threads *threads, const struct trace_clocks *clocks,
			  const struct trace_processes *processes, bool has_cpu_counters)
{
	struct ftrace_session *session = &threads->session;
	struct thread_model *model = session->model;
	trace_processes_each(processes, name_process, model);
	if (session->timelines)
		g_hash_table_foreach(session->timelines, expect_frames, model);
	model->cores.load_sink = has_cpu_counters ? NULL : session->sink;
	model->cores.load_source = CPU_PERFETTO;
	bundles_merge(threads->bundles, model, session->sink);
	session->monotonic_offset_ns =
		trace_clocks_offset_ns(clocks, TRACE_CLOCK_BOOT, TRACE_CLOCK_MONOTONIC, model->first_ns);
	return ftrace_session_send(session);
}
