/*
 * The kernel's trace as text: bare, as `atrace` prints it after "TRACE:", or inside the HTML page that systrace writes.
 * That page starts with megabytes of script which mention every token below, so only whole lines are matched.
 *
 *   <script class="trace-data" type="application/text">     or on Android 4:    var linuxPerfData = "\
 *   PROCESS DUMP, or trace text, or JSON                                        # tracer: nop\n\
 *   </script>                                                                   ...\n";
 */
#include "importers/ftrace/text.h"

#include "analyzer/base/phrase.h"
#include "importers/ftrace/import.h"
#include "importers/ftrace/line.h"

#define LONGEST_STEP_BACK_NS (10 * NS_PER_MS) /* the clocks of two cores can differ a little */

enum {
	MAX_STEPS_BACK = 1000,
	PROCESS_NAME_COLUMN = 9,
};

enum place {
	PLACE_PLAIN_TEXT,
	PLACE_PAGE, /* outside its data */
	PLACE_DATA_BLOCK,
	PLACE_SCRIPT_STRING,
};

enum ps_table {
	TABLE_NONE,
	TABLE_PROCESSES,
	TABLE_THREADS,
};

struct trace_text {
	const struct text *whole;
	struct sink *sink;
	enum place place;
	bool is_html;
	bool is_in_script; /* of a page that is not yet known to be systrace's */
	bool has_data_block;
	bool is_in_ps_output;
	enum ps_table table;
	struct ftrace_import import; /* made when it is first needed, since most texts are no traces */
	bool is_trace;
	int64_t events;
	int64_t steps_back;
	size_t frames;
	int64_t damaged_lines;
	int64_t first_damaged_line;
	int64_t last_event_line;
	bool has_stray_line; /* just after that one */
	bool is_cut;
};

static void *open_text(struct text *text)
{
	struct trace_text *trace = g_new0(struct trace_text, 1);
	trace->whole = text;
	trace->sink = text->sink;
	return trace;
}

/* Called for each line that shows the text to be a trace. */
static void begin_trace(struct trace_text *trace)
{
	if (trace->is_trace)
		return;
	trace->is_trace = true;
	sink_format(trace->sink, trace->place == PLACE_PLAIN_TEXT ? "atrace" : "systrace");
	trace->import = ftrace_import_of(trace->sink);
	trace->import.model->cores.load_sink = trace->sink;
	trace->import.model->cores.load_source = CPU_ATRACE;
}

static struct thread_model *model_of(struct trace_text *trace)
{
	begin_trace(trace);
	return trace->import.model;
}

static void note_damage(struct trace_text *trace, int64_t line_number)
{
	if (!trace->damaged_lines++)
		trace->first_damaged_line = line_number;
}

/* Returns false past the limit. */
static bool start_next_trace(struct trace_text *trace, const struct line *line)
{
	if (++trace->steps_back == 1)
		sink_warn(trace->sink, line->number,
			  "time goes backwards here, so the rest was read as another trace; frames that span the "
			  "step are lost");
	if (trace->steps_back == MAX_STEPS_BACK)
		sink_warn(trace->sink, line->number,
			  "time has gone backwards %d times, which is the limit; sort the lines by time",
			  MAX_STEPS_BACK);
	if (trace->steps_back >= MAX_STEPS_BACK)
		return false;
	trace->frames += ftrace_import_send(&trace->import);
	thread_model_restart(trace->import.model);
	return true;
}

static void take_event(struct trace_text *trace, const struct line *line, const struct ftrace_line *parsed)
{
	struct thread_model *model = model_of(trace);
	const struct ftrace_event *event = &parsed->event;
	if (model->refusal || trace->steps_back >= MAX_STEPS_BACK)
		return;
	/* The clock marker means nothing here, and Android 4 ends its text with one at time 0. */
	if (event->type == FTRACE_MARKER && span_starts_with(event->text, "trace_event_clock_sync"))
		return;
	if (event->time_ns < model->last_ns - LONGEST_STEP_BACK_NS && !start_next_trace(trace, line))
		return;
	if (event->type == FTRACE_MARKER || event->type == FTRACE_SWITCH)
		thread_model_describe(model, event->tid, parsed->pid, parsed->thread_name);
	thread_model_add(model, event);
}

/* "CPU:3 [LOST 1200 EVENTS]" */
static bool take_loss(struct trace_text *trace, struct span text)
{
	int64_t core;
	if (!span_take_prefix(&text, "CPU:") || !span_take_i64(&text, &core) || !span_starts_with(text, " [LOST ") ||
	    !span_ends_with(text, "EVENTS]"))
		return false;
	struct thread_model *model = model_of(trace);
	struct ftrace_event loss = { model->last_ns, FTRACE_LOSS, (int32_t)CLAMP(core, 0, INT32_MAX), NO_TID };
	if (is_known(model->first_ns))
		thread_model_add(model, &loss);
	return true;
}

/* "# entries-in-buffer/entries-written: 1000/2500   #P:8" */
static void take_comment(struct trace_text *trace, const struct line *line, struct span text)
{
	struct span cores;
	int64_t count;
	if (span_split(text, "#P:", NULL, &cores) && span_take_i64(&cores, &count))
		trace_cores_expect(&model_of(trace)->cores, count);
	int64_t kept;
	int64_t written;
	if (span_take_prefix(&text, "# entries-in-buffer/entries-written: ") && span_take_i64(&text, &kept) &&
	    span_take_prefix(&text, "/") && span_take_i64(&text, &written) && written > kept && kept >= 0)
		sink_warn(trace->sink, line->number,
			  "the device's buffer was too small and kept only the last %s of the events, so the first "
			  "frames may be missing or wrong; record with a larger -b",
			  phrase_percent(kept, written).text);
}

/* The output of `ps -A` and `ps -AT`. */
static bool take_ps_line(struct trace_text *trace, struct span text)
{
	bool is_header = span_equals(span_take_word(&text), "USER");
	struct span second = span_take_word(&text);
	struct span third = span_take_word(&text);
	if (is_header && span_equals(second, "PID")) {
		trace->table = span_equals(third, "TID") ? TABLE_THREADS : TABLE_PROCESSES;
		return true;
	}
	int64_t pid;
	int64_t tid;
	if (!trace->table || !span_to_i64(second, &pid) || !span_to_i64(third, &tid) || MAX(pid, tid) > INT32_MAX ||
	    MIN(pid, tid) < 0)
		return false;
	if (trace->table == TABLE_THREADS) {
		thread_model_describe(model_of(trace), (int32_t)tid, (int32_t)pid, span_trim(text));
		return true;
	}
	for (int column = 4; column < PROCESS_NAME_COLUMN; column++)
		span_take_word(&text);
	thread_model_name_process(model_of(trace), (int32_t)pid, span_take_word(&text));
	return true;
}

static bool take_other_line(struct trace_text *trace, const struct line *line, struct span text)
{
	text = span_trim(text);
	if (span_equals(text, "PROCESS DUMP")) {
		trace->is_in_ps_output = true;
		return true;
	}
	if (trace->is_in_ps_output && take_ps_line(trace, text))
		return true;
	if (span_starts_with(text, "# tracer: ") || span_equals(text, "TRACE:")) {
		begin_trace(trace);
		return true;
	}
	if (trace->is_trace &&
	    (span_equals(text, "#") || span_starts_with(text, "# ") || span_starts_with(text, "##"))) {
		take_comment(trace, line, text);
		return true;
	}
	return take_loss(trace, text);
}

static bool take_data(struct trace_text *trace, const struct line *line, struct span text)
{
	struct ftrace_line parsed;
	enum ftrace_line_type type = ftrace_line_parse(text, &parsed);
	/* A line of the thread "I/O dispatcher" starts like one of logcat, and has lost that start. */
	if (type == LINE_FOREIGN && line->log_fields.size && !line->stamp.size)
		type = ftrace_line_parse(
			(struct span){ line->log_fields.data, (size_t)(text.data + text.size - line->log_fields.data) },
			&parsed);
	if (type == LINE_FOREIGN)
		return take_other_line(trace, line, text);
	begin_trace(trace);
	trace->events++;
	if (trace->has_stray_line && line->number == trace->last_event_line + 2)
		note_damage(trace, line->number - 1);
	trace->has_stray_line = false;
	trace->last_event_line = line->number;
	/* Even a cut line with all its fields may have lost digits, but an end marker has none that matter. */
	bool is_end =
		type == LINE_EVENT && parsed.event.type == FTRACE_MARKER && span_starts_with(parsed.event.text, "E");
	if (line->is_cut && text.size == line->text.size && !is_end)
		trace->is_cut = true;
	else if (type == LINE_DAMAGED)
		note_damage(trace, line->number);
	else if (type == LINE_EVENT)
		take_event(trace, line, &parsed);
	return true;
}

/* Tools that rewrite a page change the order and the quotes of attributes. */
static bool opens_data_block(struct span text)
{
	struct span attributes;
	return span_take_prefix(&text, "<script ") && span_split(text, ">", &attributes, &text) && !text.size &&
	       (span_contains(attributes, "class=\"trace-data\"") || span_contains(attributes, "class='trace-data'"));
}

/* A page is read without these too. They show what it is if it was cut before its data. */
static bool is_sign_of_page(struct span text)
{
	return span_equals(text, "<!-- BEGIN TRACE -->") ||
	       (span_starts_with(text, "<") &&
		span_contains(span_first(text, 200), "<title>Android System Trace</title>"));
}

static bool take_markup(struct trace_text *trace, struct span text)
{
	text = span_trim(text);
	if (opens_data_block(text))
		trace->place = PLACE_DATA_BLOCK;
	else if (span_equals(text, "var linuxPerfData = \"\\"))
		trace->place = PLACE_SCRIPT_STRING;
	else if (is_sign_of_page(text))
		trace->place = PLACE_PAGE;
	trace->has_data_block |= trace->place > PLACE_PAGE;
	return trace->place != PLACE_PLAIN_TEXT;
}

static bool starts_html(struct span text)
{
	static const char *const starts[] = { "<!DOCTYPE html", "<!DOCTYPE HTML", "<!doctype html", "<html" };
	for (size_t i = 0; i < G_N_ELEMENTS(starts); i++)
		if (span_starts_with(text, starts[i]))
			return true;
	return false;
}

/* Returns whether the line lies in a page's script, where nothing is a capture. The rest of a page may hold any. */
static bool pass_script(struct trace_text *trace, struct span text)
{
	bool was_in_script = trace->is_in_script;
	while (span_split(text, trace->is_in_script ? "</script>" : "<script", NULL, &text))
		trace->is_in_script = !trace->is_in_script;
	return was_in_script;
}

/* A trace can lie in a log, among other text. But one odd line between two events is a broken event. */
static void take_stray_line(struct trace_text *trace, const struct line *line)
{
	trace->has_stray_line = line->number == trace->last_event_line + 1;
	trace->is_cut |= trace->has_stray_line && line->is_cut;
}

static bool take_line(void *state, const struct line *line)
{
	struct trace_text *trace = state;
	struct span text = line->text;
	enum place place = trace->place;
	/* What a bugreport has of the kernel's tracer is a driver's or a crash's, without frames. */
	if (*trace->whole->section)
		return false;
	if (place == PLACE_PAGE)
		return take_markup(trace, text);
	if (line->number == 1)
		trace->is_html = starts_html(text);
	if (place == PLACE_PLAIN_TEXT && trace->is_html && pass_script(trace, text)) {
		take_markup(trace, text);
		return true;
	}
	if (place == PLACE_DATA_BLOCK && span_take_suffix(&text, "</script>")) {
		trace->place = PLACE_PAGE;
		text = span_trim(text);
	} else if (place == PLACE_DATA_BLOCK && span_equals(span_trim(text), "</html>")) {
		/* The block's own end was on a line too long to read, as one of JSON can be. */
		trace->place = PLACE_PAGE;
	} else if (place == PLACE_SCRIPT_STRING && !span_take_suffix(&text, "\\n\\") &&
		   span_take_suffix(&text, "\";")) {
		trace->place = PLACE_PAGE;
		span_take_suffix(&text, "\\n");
	}
	if (take_data(trace, line, text))
		return true;
	if (trace->events && span_trim(text).size)
		take_stray_line(trace, line);
	return place != PLACE_PLAIN_TEXT || take_markup(trace, text);
}

static void close_text(void *state)
{
	g_autofree struct trace_text *trace = state;
	struct sink *sink = trace->sink;
	if (trace->place != PLACE_PLAIN_TEXT)
		begin_trace(trace);
	if (!trace->is_trace)
		return;
	trace->frames += ftrace_import_send(&trace->import);
	if (trace->damaged_lines)
		sink_warn(sink, trace->first_damaged_line, "skipped %s of the trace, the first here",
			  phrase_plural(trace->damaged_lines, "damaged line").text);
	if (trace->is_cut || trace->place > PLACE_PAGE)
		sink_warn(sink, UNKNOWN, "the trace is cut off; its whole frames were kept");
	if (trace->place == PLACE_PAGE && !trace->has_data_block && !trace->events)
		sink_warn(sink, UNKNOWN, "this systrace page ends before its trace; copy the whole file again");
	else if (!trace->events)
		sink_warn(sink, UNKNOWN, "this trace has no events; record it with `atrace gfx view sched freq`");
	else if (!trace->frames)
		(thread_model_has(trace->import.model, FTRACE_SWITCH) ? sink_note : sink_warn)(
			sink, UNKNOWN, "this trace has no frames: %s", ftrace_no_frames_reason(&trace->import));
	ftrace_import_close(&trace->import);
}

const struct line_parser ftrace_text_parser = { open_text, take_line, .close = close_text };
