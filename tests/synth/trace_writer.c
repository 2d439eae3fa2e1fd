#include "tests/synth/trace_writer.h"

#include "tests/synth/protobuf.h"

#define BUNDLE_NS (100 * NS_PER_MS) /* of core 0; each later core is read less often, so bundles come out of order */

enum {
	OUTPUT_BYTES = 1 << 16,
	COMPACT_COLUMNS = 12,
};

const char *const trace_form_names[TRACE_FORM_COUNT] = { "atrace", "systrace", "perfetto-plain", "perfetto" };

static const struct known_thread {
	int32_t tid;
	int32_t pid;
	const char *name; /* NULL for the app's main thread */
	const char *process;
} known_threads[] = {
	{ IDLE_TID, 0, "swapper" },
	{ SYNTH_KERNEL_WORKER, SYNTH_KERNEL_WORKER, "kworker/u16:3" },
	{ SYNTH_COMPOSITOR, SYNTH_COMPOSITOR, "surfaceflinger", "/system/bin/surfaceflinger" },
	{ SYNTH_SYSTEM_SERVER, SYNTH_SYSTEM_SERVER, "system_server", "system_server" },
	{ SYNTH_MAIN, SYNTH_MAIN },
	{ SYNTH_RENDER, SYNTH_MAIN, "RenderThread" },
	{ SYNTH_WORKER, SYNTH_MAIN, "price loader" },
	{ SYNTH_RIVAL_PROCESS, SYNTH_RIVAL_PROCESS, ".example.backup", "com.example.backup" },
	{ SYNTH_RIVAL, SYNTH_RIVAL_PROCESS, "compressor" },
};

struct open_bundle {
	GString *events;
	GString *columns[COMPACT_COLUMNS];
	int64_t first_ns;
	int64_t last_switch_ns;
	int64_t last_waking_ns;
};

struct trace_writer {
	const struct trace_setup *setup;
	trace_output *output;
	void *context;
	GString *bytes;
	struct open_bundle bundles[SYNTH_CORES];
};

static struct known_thread thread_of(const struct trace_writer *writer, int32_t tid)
{
	size_t at = 0;
	while (known_threads[at].tid != tid)
		at++;
	struct known_thread thread = known_threads[at];
	const char *package = writer->setup->package;
	if (!thread.name)
		thread = (struct known_thread){ tid, tid, package + MAX(strlen(package), 15) - 15, package };
	return thread;
}

static bool is_text(const struct trace_writer *writer)
{
	return writer->setup->form <= FORM_SYSTRACE;
}

static void write_page_head(struct trace_writer *writer)
{
	static const char block[] = "  <script class=\"trace-data\" type=\"application/text\">\n";
	GString *page = writer->bytes;
	g_string_append(page, "<!DOCTYPE html>\n<html>\n<head>\n<title>Android System Trace</title>\n<script>\n"
			      "// A synthetic trace. A real page has a viewer here, with lines like these:\n"
			      "const tag = '<script class=\"trace-data\" type=\"application/text\">', sample = `\n"
			      "  decoy-9 [000] .... 1.000000: tracing_mark_write: B|9|Choreographer#doFrame\n"
			      "  decoy-9 [000] .... 1.900000: tracing_mark_write: E\n"
			      "Total frames rendered: 5\n`;\n</script>\n</head>\n<body>\n");
	g_string_append_printf(page, "%sPROCESS DUMP\nUSER PID PPID VSZ RSS WCHAN PC S NAME COMM\n", block);
	for (size_t i = 1; i < G_N_ELEMENTS(known_threads); i++) {
		struct known_thread thread = thread_of(writer, known_threads[i].tid);
		if (thread.process)
			g_string_append_printf(page, "user %d 1 0 0 0 0 S %s %s\n", thread.pid, thread.process,
					       thread.name);
	}
	g_string_append(page, "USER PID TID CMD\n");
	for (size_t i = 1; i < G_N_ELEMENTS(known_threads); i++) {
		struct known_thread thread = thread_of(writer, known_threads[i].tid);
		g_string_append_printf(page, "user %d %d %s\n", thread.pid, thread.tid, thread.name);
	}
	g_string_append_printf(page, "  </script>\n%s", block);
}

static void write_perfetto_head(struct trace_writer *writer)
{
	GString *monotonic = number(number(NULL, 1, 3), 2, writer->setup->start_ns);
	GString *boot = number(number(NULL, 1, 6), 2, writer->setup->start_ns);
	nest(writer->bytes, 1, nest(NULL, 6, nest(nest(NULL, 1, monotonic), 1, boot)));
	GString *tree = NULL;
	for (size_t i = 1; i < G_N_ELEMENTS(known_threads); i++) {
		struct known_thread thread = thread_of(writer, known_threads[i].tid);
		if (thread.process)
			tree = nest(tree, 1, text(number(NULL, 1, thread.pid), 3, thread.process));
		else if (thread.tid != thread.pid)
			tree = nest(tree, 2, number(number(NULL, 1, thread.tid), 3, thread.pid));
	}
	nest(writer->bytes, 1, nest(NULL, 2, tree));
	GString *cores = NULL;
	for (int core = 0; writer->setup->form == FORM_PERFETTO && core < SYNTH_CORES; core++)
		cores = nest(cores, 1, number(NULL, 3, core < SYNTH_LITTLE_CORES ? 300 : 1024));
	if (cores)
		nest(writer->bytes, 1, nest(NULL, 67, cores));
}

struct trace_writer *trace_writer_new(const struct trace_setup *setup, trace_output *output, void *context)
{
	struct trace_writer *writer = g_new(struct trace_writer, 1);
	*writer = (struct trace_writer){ setup, output, context, g_string_new(NULL) };
	if (setup->form == FORM_SYSTRACE)
		write_page_head(writer);
	if (is_text(writer))
		g_string_append_printf(writer->bytes, "%s# tracer: nop\n#\n",
				       setup->form == FORM_ATRACE ? "TRACE:\n" : "");
	else
		write_perfetto_head(writer);
	return writer;
}

static void write_line(struct trace_writer *writer, const struct ftrace_event *event)
{
	static const char *const states[] = {
		[STATE_RUNNABLE] = "R+", [STATE_SLEEPING] = "S", [STATE_UNINTERRUPTIBLE] = "D"
	};
	GString *line = writer->bytes;
	struct known_thread own = thread_of(writer, event->tid);
	bool has_target = event->type == FTRACE_SWITCH || event->type == FTRACE_WAKING;
	const char *target = has_target ? thread_of(writer, event->target).name : NULL;
	g_string_append_printf(line, "%16s-%-5d (%5d) [%03d] %s %" PRId64 ".%06" PRId64 ": ", own.name, own.tid,
			       own.pid, event->core, event->type == FTRACE_WAKING && event->value ? "d.h2" : "....",
			       event->time_ns / NS_PER_S, event->time_ns % NS_PER_S / NS_PER_US);
	if (event->type == FTRACE_MARKER)
		g_string_append_printf(line, "tracing_mark_write: %s\n", event->text.data);
	else if (event->type == FTRACE_SWITCH)
		g_string_append_printf(line,
				       "sched_switch: prev_comm=%s prev_pid=%d prev_prio=120 prev_state=%s ==> "
				       "next_comm=%s next_pid=%d next_prio=120\n",
				       own.name, own.tid, states[event->value], target, event->target);
	else if (event->type == FTRACE_WAKING)
		g_string_append_printf(line, "sched_waking: comm=%s pid=%d prio=120 target_cpu=%03d\n", target,
				       event->target, event->core);
	else if (event->type == FTRACE_BLOCKED_REASON)
		g_string_append_printf(line, "sched_blocked_reason: pid=%d iowait=1 caller=wait_on_page_bit+0x1c4\n",
				       event->target);
	else if (event->type == FTRACE_FREQUENCY)
		g_string_append_printf(line, "cpu_frequency: state=%" PRId64 " cpu_id=%d\n", event->value,
				       event->target);
	else if (event->type == FTRACE_BINDER_CALL)
		g_string_append_printf(line,
				       "binder_transaction: transaction=7 dest_node=3 dest_proc=%d dest_thread=0 "
				       "reply=0 flags=0x10 code=0x1\n",
				       event->target);
	else
		g_string_append(line, "binder_transaction_received: transaction=8\n");
}

static int64_t state_bits(const struct ftrace_event *event)
{
	return event->value == STATE_RUNNABLE ? 256 : event->value == STATE_SLEEPING ? 1 : 2;
}

static GString *plain_event(const struct trace_writer *writer, const struct ftrace_event *event)
{
	GString *message = number(number(NULL, 1, event->time_ns), 2, event->tid);
	switch (event->type) {
	case FTRACE_MARKER:
		return nest(message, 3, nest(NULL, 2, g_string_append_c(g_string_new(event->text.data), '\n')));
	case FTRACE_SWITCH: {
		GString *previous = number(number(text(NULL, 1, thread_of(writer, event->tid).name), 2, event->tid), 4,
					   state_bits(event));
		return nest(message, 4,
			    number(text(previous, 5, thread_of(writer, event->target).name), 6, event->target));
	}
	case FTRACE_WAKING:
		return nest(number(message, 5, event->value ? 8 : 0), 20, number(NULL, 2, event->target));
	case FTRACE_BLOCKED_REASON:
		return nest(message, 18, number(number(NULL, 1, event->target), 3, 1));
	case FTRACE_FREQUENCY:
		return nest(message, 11, number(number(NULL, 1, event->value), 2, event->target));
	case FTRACE_BINDER_CALL:
		return nest(message, 50, number(number(number(NULL, 3, event->target), 5, 0), 7, 0x10));
	default:
		return nest(message, 51, number(NULL, 1, 8));
	}
}

static void add_cell(struct open_bundle *bundle, int field, int64_t value)
{
	GString **column = &bundle->columns[field - 1];
	*column = *column ?: g_string_new(NULL);
	pack_unsigned(*column, (uint64_t)value);
}

static void add_compact(struct open_bundle *bundle, const struct ftrace_event *event)
{
	if (event->type == FTRACE_WAKING) {
		add_cell(bundle, 7, event->time_ns - bundle->last_waking_ns);
		add_cell(bundle, 8, event->target);
		add_cell(bundle, 12, event->value ? 8 : 0);
		bundle->last_waking_ns = event->time_ns;
		return;
	}
	int name = 0;
	while (known_threads[name].tid != event->target)
		name++;
	add_cell(bundle, 1, event->time_ns - bundle->last_switch_ns);
	add_cell(bundle, 2, state_bits(event));
	add_cell(bundle, 3, event->target);
	add_cell(bundle, 6, name);
	bundle->last_switch_ns = event->time_ns;
}

static void end_bundle(struct trace_writer *writer, int core)
{
	struct open_bundle *bundle = &writer->bundles[core];
	GString *compact = NULL;
	for (unsigned i = 0; i < COMPACT_COLUMNS; i++)
		compact = bundle->columns[i] ? nest(compact, i + 1, bundle->columns[i]) : compact;
	for (size_t i = 0; compact && i < G_N_ELEMENTS(known_threads); i++)
		text(compact, 5, thread_of(writer, known_threads[i].tid).name);
	GString *message = number(compact ? nest(bundle->events, 4, compact) : bundle->events, 1, core);
	nest(writer->bytes, 1, number(nest(NULL, 1, message), 10, 1));
	*bundle = (struct open_bundle){ 0 };
}

static void flush(struct trace_writer *writer, size_t least_bytes)
{
	if (writer->bytes->len < least_bytes)
		return;
	writer->output(span_of_string(writer->bytes), writer->context);
	g_string_truncate(writer->bytes, 0);
}

void trace_writer_event(struct trace_writer *writer, const struct ftrace_event *event)
{
	if (event->type == FTRACE_MARKER && writer->setup->lacks_markers)
		return;
	flush(writer, OUTPUT_BYTES);
	if (is_text(writer)) {
		write_line(writer, event);
		return;
	}
	struct open_bundle *bundle = &writer->bundles[event->core];
	if (bundle->first_ns && event->time_ns - bundle->first_ns > BUNDLE_NS + event->core * BUNDLE_NS / 8)
		end_bundle(writer, event->core);
	bundle->first_ns = bundle->first_ns ?: event->time_ns;
	if (writer->setup->form == FORM_PERFETTO && (event->type == FTRACE_SWITCH || event->type == FTRACE_WAKING))
		add_compact(bundle, event);
	else
		bundle->events = nest(bundle->events, 2, plain_event(writer, event));
}

static void write_timeline_event(struct trace_writer *writer, int64_t time_ns, unsigned field, GString *event)
{
	nest(writer->bytes, 1, number(number(nest(NULL, 76, nest(NULL, field, event)), 8, time_ns), 10, 2));
}

static void write_layer_frame(struct trace_writer *writer, const struct synth_frame *frame, int64_t layer_number)
{
	g_autofree char *layer = g_strdup_printf("TX - %s/%s.MainActivity#%" PRId64, writer->setup->package,
						 writer->setup->package, layer_number);
	bool is_late = frame->end_ns > frame->deadline_ns;
	for (int is_actual = 0; is_actual < 2; is_actual++) {
		int64_t cookie = (layer_number << 32) + 2 * frame->id + is_actual;
		GString *start =
			number(number(number(number(NULL, 1, cookie), 2, frame->id), 3, frame->id + 1), 4, SYNTH_MAIN);
		text(start, 5, layer);
		if (is_actual)
			number(number(number(start, 6, is_late ? 2 : 1), 9, is_late ? 64 : 1), 11, true);
		write_timeline_event(writer, is_actual ? frame->start_ns : frame->due_ns, is_actual ? 4 : 3, start);
		write_timeline_event(writer, is_actual ? frame->end_ns : frame->deadline_ns, 5,
				     number(NULL, 1, cookie));
	}
}

void trace_writer_frame(struct trace_writer *writer, const struct synth_frame *frame)
{
	for (int layer = 0; writer->setup->form == FORM_PERFETTO && layer <= writer->setup->other_layers; layer++)
		write_layer_frame(writer, frame, layer);
}

void trace_writer_close(struct trace_writer *writer)
{
	for (int core = 0; !is_text(writer) && core < SYNTH_CORES; core++)
		end_bundle(writer, core);
	if (writer->setup->form == FORM_SYSTRACE)
		g_string_append(writer->bytes, "  </script>\n</body>\n</html>\n");
	flush(writer, 0);
	g_string_free(writer->bytes, true);
	g_free(writer);
}
