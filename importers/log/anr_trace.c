/*
 * The stacks that Android writes at an ANR: a file of /data/anr, a bugreport's section, or a dropbox file, which puts
 * `Key: value` lines first. The first process is the one that hung.
 *
 *	Subject: Input dispatching timed out (...)		from Android 14
 *	----- pid 4100 at 2024-03-09 14:20:32 -----		or "----- Waiting Channels: pid 4100 at ..."
 *	Cmd line: com.acme.shop
 */
#include "importers/log/parsers.h"

#include "analyzer/base/names.h"
#include "importers/log/anr_facts.h"
#include "importers/log/phrases.h"
#include "importers/log/stacks.h"

enum trace_place {
	OUTSIDE_TRACES,
	IN_ANR_TRACES,
	IN_OTHER_TRACES, /* stacks of no ANR, as a bugreport takes of all processes, only name pids */
};

struct anr_trace {
	struct text *text;
	enum trace_place place;
	struct stamp file_stamp; /* from the name of a dropbox file */
	struct event_draft anr;
	struct stacks *stacks;
	const char *pressure_key;
	int64_t current_pid; /* of the last heading; UNKNOWN before the first */
	bool has_sent;
};

static void begin_report(struct anr_trace *trace)
{
	event_draft_clear(&trace->anr);
	g_clear_pointer(&trace->stacks, stacks_free);
	trace->anr.event = event_of(EVENT_ANR, FROM_ANR_TRACE, UNKNOWN);
	trace->current_pid = UNKNOWN;
	trace->pressure_key = NULL;
}

static void *open_parser(struct text *text)
{
	struct anr_trace *trace = g_new(struct anr_trace, 1);
	*trace = (struct anr_trace){ text, IN_ANR_TRACES, NO_STAMP };
	struct span name = span_of(text->path);
	span_split_last(name, "/", NULL, &name);
	int64_t unix_ms = integer_after(name, "_anr@");
	bool is_other_dropbox_file = !is_known(unix_ms) && is_known(integer_after(name, "@"));
	if (span_starts_with(name, "dumptrace_") || span_starts_with(name, "trace_") ||
	    span_ends_with(name, ".bugreport") || is_other_dropbox_file)
		trace->place = OUTSIDE_TRACES;
	if (unix_ms > 0 && unix_ms < INT64_MAX / 2 / NS_PER_MS)
		trace->file_stamp = (struct stamp){ STAMP_UNIX, unix_ms * NS_PER_MS, UNKNOWN };
	begin_report(trace);
	return trace;
}

/* A dropbox file can be cut before its trace, and then only its name says that it is an ANR, and when. */
static void end_report(struct anr_trace *trace)
{
	struct event *anr = &trace->anr.event;
	bool has_heading = is_known(trace->current_pid);
	if (!has_heading && anr->source == FROM_DROPBOX_FILE)
		anr->stamp = trace->file_stamp;
	if (trace->place == IN_ANR_TRACES && (has_heading || anr->stamp.clock != STAMP_NONE)) {
		if (trace->stacks)
			stacks_describe(trace->stacks, &trace->anr);
		event_draft_send(&trace->anr, span_of(""), trace->text->sink);
		trace->has_sent = true;
	}
	begin_report(trace);
}

static void take_heading(struct anr_trace *trace, struct span text, int64_t line)
{
	struct event *anr = &trace->anr.event;
	int64_t pid = id_of(span_take_word(&text));
	struct stamp stamp = span_take_prefix(&text, " at ") ? stamp_parse(text) : NO_STAMP;
	if (!is_known(pid) || stamp.clock == STAMP_NONE)
		return;
	if (!is_known(trace->current_pid)) {
		anr->line = line;
		anr->pid = known_or(anr->pid, pid);
		anr->stamp = stamp;
	}
	trace->current_pid = pid;
	/* The process may come again, with its native stacks or its waiting channels. */
	if (trace->stacks && stacks_have_main(trace->stacks))
		trace->current_pid = 0;
}

static void take_process(struct anr_trace *trace, struct span name, int64_t line)
{
	if (trace->place == IN_OTHER_TRACES && trace->current_pid > 0) {
		AUTO_CLEAR(event_draft) seen = { event_of(EVENT_PROCESS_SEEN, FROM_COMMAND, line) };
		seen.event.pid = trace->current_pid;
		event_draft_name(&seen.event.process, name);
		event_draft_send(&seen, name, trace->text->sink);
	} else if (trace->current_pid == trace->anr.event.pid && !trace->anr.event.process) {
		event_draft_name(&trace->anr.event.process, name);
	}
}

static void take_preface(struct anr_trace *trace, struct span text, const struct line *line)
{
	struct event *anr = &trace->anr.event;
	if (line->is_cut)
		return;
	if (!anr->process && span_take_prefix(&text, "Process: ")) {
		anr->source = FROM_DROPBOX_FILE;
		anr->line = line->number;
		event_draft_name(&anr->process, span_take_word(&text));
	} else if (anr->source == FROM_DROPBOX_FILE && span_take_prefix(&text, "PID: ")) {
		anr->pid = id_of(text);
	} else if (span_take_prefix(&text, "Subject: ")) {
		anr_add_reason(&trace->anr, text);
	} else {
		anr_take_pressure(&trace->anr, text, &trace->pressure_key);
	}
}

static void take_stack_line(struct anr_trace *trace, struct span text)
{
	if (!trace->stacks && !span_starts_with(text, "\""))
		return;
	if (!trace->stacks) {
		g_autofree char *package = package_of_process(trace->anr.event.process);
		trace->stacks = stacks_new(package);
	}
	stacks_take(trace->stacks, text);
}

static void enter(struct anr_trace *trace, enum trace_place place)
{
	end_report(trace);
	trace->place = place;
}

static enum trace_place place_of_section(struct span title)
{
	if (span_starts_with(title, "VM TRACES AT LAST ANR") || span_starts_with(title, "HISTORICAL ANR"))
		return IN_ANR_TRACES;
	return span_starts_with(title, "VM TRACES") ? IN_OTHER_TRACES : OUTSIDE_TRACES;
}

/* Takes a divider in a text that is not a whole bugreport: a section's title, or a heading of `dumpsys dropbox`. */
static bool take_divider(struct anr_trace *trace, const struct line *line, struct span text)
{
	struct span tag = dropbox_heading_tag(line);
	if (tag.size)
		enter(trace, span_ends_with(tag, "_anr") ? IN_ANR_TRACES : OUTSIDE_TRACES);
	else if (span_take_prefix(&text, "------ ") && place_of_section(text) != OUTSIDE_TRACES)
		enter(trace, place_of_section(text));
	else
		return false;
	return true;
}

static bool take_line(void *state, const struct line *line)
{
	struct anr_trace *trace = state;
	if (line->log_fields.size || (trace->place == OUTSIDE_TRACES && *trace->text->section))
		return false;
	struct span text = span_trim(line->text);
	if ((!*trace->text->section && take_divider(trace, line, text)) || trace->place == OUTSIDE_TRACES)
		return false;
	/* Traces that were joined into one file can be told apart only where they have a subject. */
	if (is_known(trace->current_pid) && span_starts_with(text, "Subject: "))
		end_report(trace);
	if (span_take_prefix(&text, "----- pid ") || span_take_prefix(&text, "----- Waiting Channels: pid "))
		take_heading(trace, text, line->number);
	else if (!is_known(trace->current_pid))
		take_preface(trace, text, line);
	else if (span_take_prefix(&text, "Cmd line: "))
		take_process(trace, line->is_cut ? span_of("") : span_take_word(&text), line->number);
	else if (trace->place == IN_ANR_TRACES && trace->current_pid == trace->anr.event.pid)
		take_stack_line(trace, text);
	return false;
}

static void end_section(void *state)
{
	struct anr_trace *trace = state;
	enter(trace, place_of_section(span_of(trace->text->section)));
}

static void close_parser(void *state)
{
	struct anr_trace *trace = state;
	if (trace->has_sent)
		sink_format(trace->text->sink, "anr-trace");
	g_free(trace);
}

const struct line_parser anr_trace_parser = {
	.open = open_parser, .take = take_line, .end_section = end_section, .close = close_parser
};
