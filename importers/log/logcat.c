/*
 * The events of a log, and the span that it covers. Most events are one line (forms.h). An ANR is also a block:
 *
 *	ActivityManager: ANR in com.acme.shop (com.acme.shop/.Main)
 *	ActivityManager: PID: 4100
 *	ActivityManager: Reason: Input dispatching timed out (...)
 */
#include "importers/log/parsers.h"

#include "analyzer/base/phrase.h"
#include "importers/log/anr_facts.h"
#include "importers/log/forms.h"
#include "importers/log/log_line.h"
#include "importers/log/phrases.h"

#include <fnmatch.h>

enum {
	MAX_BLOCK_LINES = 40, /* before its CPU rows */
	MAX_TAG_BYTES = 64,
	STAMP_BYTES = 40,
};

#define YEAR_NS (366 * MS_PER_DAY * NS_PER_MS)
#define HOUR_NS (3600 * NS_PER_S)

/* The sections of a bugreport that are logs. Its services quote log lines too. */
static const struct log_section {
	const char *title;
	const char *name;
	bool is_of_earlier_boot;
} sections[] = {
	{ "SYSTEM LOG", "system log" },
	{ "EVENT LOG", "event log" },
	{ "KERNEL LOG", "kernel log" },
	{ "LAST LOGCAT", "log before the last restart", true },
	{ "LAST KMSG", "kernel log before the last restart", true },
}, plain_log = { "", "log" };

static const struct log_form *const form_tables[] = { frame_forms, launch_forms, wait_forms, process_forms };

struct log_span {
	struct event ends[2];  /* the earliest line and the latest */
	int64_t offsets_ns[2]; /* of those from the first line */
	struct stamp first;
	char last_second[STAMP_BYTES];
	int64_t pid;
	bool has_many_pids;
};

struct logcat {
	struct text *text;
	const struct log_section *section; /* NULL outside a log */
	struct log_reader reader;
	struct log_span span;
	bool has_events;
	struct event_draft block; /* of an ANR, if it has a process */
	const char *pressure_key;
	struct event system_server; /* when it was last named */
	int64_t counts[FORM_OUTCOME_COUNT];
	int64_t first_lines[FORM_OUTCOME_COUNT];
};

static void *open_parser(struct text *text)
{
	struct logcat *logcat = g_new0(struct logcat, 1);
	logcat->text = text;
	logcat->section = &plain_log;
	return logcat;
}

static struct event event_at(const struct logcat *logcat, enum event_kind kind, enum event_source source, int64_t line,
			     struct span stamp)
{
	struct event event = event_of(kind, source, line);
	event.stamp = stamp_parse(stamp);
	event.is_of_earlier_boot = logcat->section->is_of_earlier_boot;
	return event;
}

/* Lines can be out of order, and a log without years can cross the new year. */
static void widen_span(struct logcat *logcat, const struct log_line *log, int64_t line)
{
	struct log_span *span = &logcat->span;
	if (!span->has_many_pids) {
		int64_t pid = log_fields_parse(log->fields).pid;
		span->has_many_pids = span->pid && span->pid != pid;
		span->pid = pid;
	}
	const char *point = memchr(log->stamp.data, '.', MIN(log->stamp.size, STAMP_BYTES));
	size_t size = point ? (size_t)(point - log->stamp.data) : 0;
	if (!size || memcmp(span->last_second, log->stamp.data, size) == 0)
		return;
	memcpy(span->last_second, log->stamp.data, size);
	struct event event = event_at(logcat, EVENT_LOG_SPAN, FROM_LOG, line, log->stamp);
	if (span->first.clock == STAMP_NONE) {
		span->first = event.stamp;
		span->ends[0] = span->ends[1] = event;
	}
	if (event.stamp.clock != span->first.clock || event.stamp.clock == STAMP_NONE)
		return;
	int64_t offset_ns = event.stamp.time_ns - span->first.time_ns;
	if (event.stamp.clock == STAMP_LOCAL_NO_YEAR && ABS(offset_ns) > YEAR_NS / 2)
		offset_ns += offset_ns < 0 ? YEAR_NS : -YEAR_NS;
	int end = offset_ns > 0;
	if (ABS(offset_ns) > ABS(span->offsets_ns[end])) {
		span->offsets_ns[end] = offset_ns;
		span->ends[end] = event;
	}
}

static void end_span(struct logcat *logcat)
{
	struct log_span *span = &logcat->span;
	for (int end = 0; span->first.clock != STAMP_NONE && end < 2; end++) {
		struct event_draft draft = { span->ends[end] };
		draft.event.name = logcat->section->name;
		draft.event.pid = span->has_many_pids ? UNKNOWN : span->pid;
		event_draft_send(&draft, span_of(draft.event.name), logcat->text->sink);
	}
	*span = (struct log_span){ 0 };
}

static void end_block(struct logcat *logcat)
{
	if (logcat->block.event.process)
		event_draft_send(&logcat->block, span_of(""), logcat->text->sink);
	event_draft_clear(&logcat->block);
	logcat->pressure_key = NULL;
}

/* MediaTek's phones print the block a second time, under a tag of their own. */
static void begin_block(struct logcat *logcat, const struct log_line *log, struct span text, int64_t line)
{
	struct span tag = log_fields_parse(log->fields).tag;
	bool is_vendors = span_equals(tag, "ANRManager") || span_equals(tag, "AnrManager");
	if (!is_vendors && tag.size && !span_starts_with(tag, "ActivityManager"))
		return;
	end_block(logcat);
	logcat->block.event = event_at(logcat, EVENT_ANR, is_vendors ? FROM_VENDOR_LOG : FROM_LOG, line, log->stamp);
	struct span process = span_take_word(&text);
	span_take_suffix(&process, ",");
	event_draft_name(&logcat->block.event.process, process);
	event_draft_name(&logcat->block.event.name, component_in(text));
	logcat->has_events |= process.size > 0;
}

/* Android Studio prints the later lines of a message without a prefix, and other processes' lines come between. */
static void continue_block(struct logcat *logcat, const struct log_line *log, int64_t line)
{
	struct event_draft *block = &logcat->block;
	struct span text = span_trim(log->message);
	struct span tag = log_fields_parse(log->fields).tag;
	if (line - block->event.line > MAX_BLOCK_LINES)
		end_block(logcat);
	else if (tag.size && !span_contains(tag, "Manager"))
		return;
	else if (!is_known(block->event.pid) && span_take_prefix(&text, "PID: "))
		block->event.pid = id_of(text);
	else if (!block->details && span_take_prefix(&text, "Reason: "))
		anr_add_reason(block, text);
	else
		anr_take_pressure(block, text, &logcat->pressure_key);
}

/* Whether the form accepts this tag. Where a log has no tags, all forms do but those of the event log. */
static bool has_tag(const struct log_form *form, struct span tag)
{
	if (!form->tag || !tag.size)
		return !form->tag || g_ascii_isalpha(*form->start);
	char text[MAX_TAG_BYTES + 1] = { 0 };
	memcpy(text, tag.data, MIN(tag.size, MAX_TAG_BYTES));
	return strchr(form->tag, '*') ? fnmatch(form->tag, text, 0) == 0 : span_equals(tag, form->tag);
}

/* Nothing logs the start of system_server, but it is the process that logs the start of all others. */
static void name_system_server(struct logcat *logcat, const struct event *start, int64_t pid)
{
	struct event *last = &logcat->system_server;
	if (!is_known(pid) ||
	    (pid == last->pid && ABS(known_or(start->stamp.time_ns, 0) - known_or(last->stamp.time_ns, 0)) < HOUR_NS))
		return;
	*last = *start;
	last->kind = EVENT_PROCESS_SEEN;
	last->pid = pid;
	last->process = "system_server";
	sink_put(logcat->text->sink, last);
}

static void read_form(struct logcat *logcat, const struct log_form *form, const struct log_line *log,
		      const struct log_fields *fields, int64_t line)
{
	enum event_source source = log->is_of_kernel     ? FROM_KERNEL_LOG
				   : *form->start == '[' ? FROM_EVENT_LOG
							 : FROM_LOG;
	AUTO_CLEAR(event_draft) draft = { event_at(logcat, form->kind, source, line, log->stamp) };
	draft.event.pid = fields->pid;
	draft.event.tid = fields->tid;
	event_draft_name(&draft.event.process, fields->process);
	enum form_outcome outcome = form->read(span_trim(span_from(log->message, strlen(form->start))), &draft);
	if (!logcat->counts[outcome]++)
		logcat->first_lines[outcome] = line;
	if (outcome != FORM_READ)
		return;
	event_draft_send(&draft, log->message, logcat->text->sink);
	if (form->kind == EVENT_PROCESS_START)
		name_system_server(logcat, &draft.event, fields->pid);
	else
		logcat->has_events = true;
}

static void try_forms(struct logcat *logcat, const struct log_line *log, int64_t line)
{
	struct log_fields fields = { 0 };
	char first = log->message.data[0];
	for (size_t i = 0; i < G_N_ELEMENTS(form_tables); i++)
		for (const struct log_form *form = form_tables[i]; form->start; form++) {
			if (*form->start ? *form->start != first || !span_starts_with(log->message, form->start)
					 : !span_contains(log->fields, form->tag))
				continue;
			if (!fields.priority)
				fields = log_fields_parse(log->fields);
			if (has_tag(form, fields.tag)) {
				read_form(logcat, form, log, &fields, line);
				return;
			}
		}
}

static bool take_line(void *state, const struct line *line)
{
	struct logcat *logcat = state;
	struct log_line log;
	if (!logcat->section)
		return false;
	bool is_of_log = log_reader_take(&logcat->reader, line, &log);
	if (logcat->block.event.process)
		continue_block(logcat, &log, line->number);
	if (!is_of_log)
		return false;
	if (!log.is_of_kernel)
		widen_span(logcat, &log, line->number);
	struct span rest = log.message = span_trim_start(log.message);
	if (span_take_prefix(&rest, "ANR in "))
		begin_block(logcat, &log, rest, line->number);
	else if (rest.size)
		try_forms(logcat, &log, line->number);
	return false;
}

static void end_section(void *state)
{
	struct logcat *logcat = state;
	end_block(logcat);
	end_span(logcat);
	logcat->reader.is_in_long_entry = false;
	logcat->section = logcat->text->report_start.clock == STAMP_NONE ? &plain_log : NULL;
	for (size_t i = 0; i < G_N_ELEMENTS(sections); i++)
		if (g_str_has_prefix(logcat->text->section, sections[i].title))
			logcat->section = &sections[i];
}

static void close_parser(void *state)
{
	struct logcat *logcat = state;
	struct sink *sink = logcat->text->sink;
	if (logcat->has_events)
		sink_format(sink, "logcat");
	if (logcat->counts[FORM_BOGUS])
		sink_warn(sink, logcat->first_lines[FORM_BOGUS],
			  "left out %s of a long frame (Davey) with an impossible length, which the device prints for "
			  "a frame that never finished",
			  phrase_plural(logcat->counts[FORM_BOGUS], "line").text);
	if (logcat->counts[FORM_DAMAGED])
		sink_note(sink, logcat->first_lines[FORM_DAMAGED],
			  "skipped %s of an event that is cut off or has no sound value",
			  phrase_plural(logcat->counts[FORM_DAMAGED], "line").text);
	log_reader_clear(&logcat->reader);
	g_free(logcat);
}

const struct line_parser logcat_parser = {
	.open = open_parser, .take = take_line, .end_section = end_section, .close = close_parser
};
