#include "importers/ftrace/line.h"

#include "analyzer/base/cleanup.h"
#include "analyzer/base/number.h"

enum {
	MAX_HEAD_BYTES = 80, /* before the core's bracket: a name, a tid, a pid and their padding */
	MAX_FLAGS = 8,
	NANOSECOND_DIGITS = 9,
};

static bool take_id(struct span *text, int32_t *id)
{
	int64_t value;
	if (!span_starts_with_digit(*text) || !span_take_i64(text, &value) || value > INT32_MAX)
		return false;
	*id = (int32_t)value;
	return true;
}

static struct span trim_end(struct span text)
{
	while (text.size && is_blank(text.data[text.size - 1]))
		text.size--;
	return text;
}

static bool take_last_id(struct span *text, int32_t *id)
{
	size_t start = text->size;
	while (start && is_digit(text->data[start - 1]))
		start--;
	struct span digits = span_from(*text, start);
	text->size = start;
	return take_id(&digits, id);
}

/* A name may hold anything, so this works leftwards from the core. */
static bool parse_thread(struct span head, struct ftrace_line *line)
{
	head = trim_end(head);
	line->pid = NO_TID;
	if (span_take_suffix(&head, ")")) {
		take_last_id(&head, &line->pid);
		while (head.size && (head.data[head.size - 1] == ' ' || head.data[head.size - 1] == '-'))
			head.size--;
		if (!span_take_suffix(&head, "("))
			return false;
		head = trim_end(head);
	}
	if (!take_last_id(&head, &line->event.tid) || !span_take_suffix(&head, "-"))
		return false;
	line->thread_name = span_trim_start(head);
	return true;
}

static bool take_time(struct span *text, int64_t *time_ns)
{
	static const int32_t scales[] = { 0, 100000000, 10000000, 1000000, 100000, 10000, 1000, 100, 10, 1 };
	struct span rest = *text;
	int64_t seconds;
	int64_t fraction;
	if (!span_starts_with_digit(rest) || !span_take_i64(&rest, &seconds) || !span_take_prefix(&rest, "."))
		return false;
	const char *first = rest.data;
	if (!span_starts_with_digit(rest) || !span_take_i64(&rest, &fraction) ||
	    rest.data - first > NANOSECOND_DIGITS || seconds >= PLAUSIBLE_LIMIT / NS_PER_S)
		return false;
	*time_ns = seconds * NS_PER_S + fraction * scales[rest.data - first];
	*text = rest;
	return span_take_prefix(text, ": ");
}

/* Takes everything up to the event's name. The third flag says whether an interrupt was being handled. */
static bool take_head(struct span *text, struct ftrace_line *line, bool *is_in_interrupt)
{
	struct span head = span_first(*text, MAX_HEAD_BYTES);
	for (const char *bracket; head.size && (bracket = memchr(head.data, '[', head.size));) {
		size_t offset = (size_t)(bracket - text->data);
		struct span rest = span_from(*text, offset + 1);
		head = span_from(head, (size_t)(bracket - head.data) + 1);
		if (!take_id(&rest, &line->event.core) || !span_take_prefix(&rest, "] "))
			continue;
		rest = span_trim_start(rest);
		struct span flags = span_first(rest, 0);
		if (!span_starts_with_digit(rest)) {
			flags = span_take_word(&rest);
			rest = span_trim_start(rest);
		}
		if (flags.size > MAX_FLAGS || !take_time(&rest, &line->event.time_ns) ||
		    !parse_thread(span_first(*text, offset), line))
			continue;
		*is_in_interrupt = flags.size > 2 && flags.data[2] != '.';
		*text = rest;
		return true;
	}
	return false;
}

/*
 * Takes a field such as " pid=", and gives what precedes it, which may be a name with blanks. memmem() would take
 * longer to prepare than these short searches take.
 */
static inline bool take_through(struct span *text, const char *key, struct span *before)
{
	size_t size = strlen(key);
	for (size_t at = size - 1; at < text->size; at++) {
		const char *equals = memchr(text->data + at, '=', text->size - at);
		if (!equals)
			return false;
		at = (size_t)(equals - text->data);
		if (memcmp(equals + 1 - size, key, size) != 0)
			continue;
		if (before)
			*before = span_first(*text, at + 1 - size);
		*text = span_from(*text, at + 1);
		return true;
	}
	return false;
}

static inline bool take_id_field(struct span *text, const char *key, struct span *before, int32_t *id)
{
	return take_through(text, key, before) && take_id(text, id);
}

static bool parse_switch(struct span text, struct ftrace_event *event)
{
	if (!take_id_field(&text, " prev_pid=", NULL, &event->tid) || !take_through(&text, " prev_state=", NULL) ||
	    !text.size)
		return false;
	event->value = *text.data == 'R' ? STATE_RUNNABLE : *text.data == 'D' ? STATE_UNINTERRUPTIBLE : STATE_SLEEPING;
	return take_through(&text, " next_comm=", NULL) &&
	       take_id_field(&text, " next_pid=", &event->text, &event->target);
}

static bool parse_wake(struct span text, struct ftrace_event *event)
{
	return take_id_field(&text, " pid=", NULL, &event->target);
}

static bool parse_blocked_reason(struct span text, struct ftrace_event *event)
{
	return take_id_field(&text, "pid=", NULL, &event->target) && take_through(&text, "wait=", NULL) &&
	       span_take_i64(&text, &event->value);
}

static bool parse_frequency(struct span text, struct ftrace_event *event)
{
	return take_through(&text, "state=", NULL) && span_take_i64(&text, &event->value) &&
	       take_id_field(&text, " cpu_id=", NULL, &event->target);
}

static bool parse_rename(struct span text, struct ftrace_event *event)
{
	return take_id_field(&text, "pid=", NULL, &event->target) && take_through(&text, " newcomm=", NULL) &&
	       take_through(&text, " oom_score_adj=", &event->text);
}

static enum ftrace_line_type parse_transaction(struct span text, struct ftrace_event *event)
{
	int32_t is_reply;
	if (!take_id_field(&text, " dest_proc=", NULL, &event->target) ||
	    !take_id_field(&text, " reply=", NULL, &is_reply) || !span_take_prefix(&text, " flags=0x"))
		return LINE_DAMAGED;
	struct span flags = span_take_word(&text);
	int lowest_digit = flags.size ? g_ascii_xdigit_value(flags.data[flags.size - 1]) : -1;
	event->type = FTRACE_BINDER_CALL;
	return lowest_digit < 0                                 ? LINE_DAMAGED
	       : is_reply || lowest_digit & BINDER_FLAG_ONE_WAY ? LINE_UNUSED
								: LINE_EVENT;
}

static enum ftrace_line_type typed(struct ftrace_event *event, enum ftrace_type type, bool is_whole)
{
	event->type = type;
	return is_whole ? LINE_EVENT : LINE_DAMAGED;
}

enum ftrace_line_type ftrace_line_parse(struct span text, struct ftrace_line *line)
{
	struct ftrace_event *event = &line->event;
	bool is_in_interrupt;
	if (!take_head(&text, line, &is_in_interrupt))
		return LINE_FOREIGN;
	event->value = is_in_interrupt;
	event->text = span_first(text, 0);
	if (span_take_prefix(&text, "tracing_mark_write: ") || span_take_prefix(&text, "0: ") ||
	    span_take_prefix(&text, "print: ")) {
		span_take_prefix(&text, "tracing_mark_write: "); /* which trace-cmd puts after "print: " */
		event->text = text;
		return typed(event, FTRACE_MARKER, true);
	}
	if (span_take_prefix(&text, "sched_switch: "))
		return typed(event, FTRACE_SWITCH, parse_switch(text, event));
	if (span_take_prefix(&text, "sched_waking: "))
		return typed(event, FTRACE_WAKING, parse_wake(text, event));
	if (span_take_prefix(&text, "sched_wakeup: "))
		return typed(event, FTRACE_WAKEUP, parse_wake(text, event));
	if (span_take_prefix(&text, "sched_wakeup_new: "))
		return typed(event, FTRACE_WAKEUP_NEW, parse_wake(text, event));
	if (span_take_prefix(&text, "sched_blocked_reason: "))
		return typed(event, FTRACE_BLOCKED_REASON, parse_blocked_reason(text, event));
	if (span_take_prefix(&text, "cpu_frequency: "))
		return typed(event, FTRACE_FREQUENCY, parse_frequency(text, event));
	if (span_take_prefix(&text, "task_rename: ") && parse_rename(text, event))
		return typed(event, FTRACE_RENAME, true);
	if (span_take_prefix(&text, "binder_transaction_received: "))
		return typed(event, FTRACE_BINDER_RECEIVED, true);
	return span_take_prefix(&text, "binder_transaction: ") ? parse_transaction(text, event) : LINE_UNUSED;
}
