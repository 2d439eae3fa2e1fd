/*
 *	am_anr  : [0,4100,com.acme.shop,952680005,executing service com.acme.shop/.Sync]
 *	am_proc_start: [0,4100,10090,com.acme.shop,activity,...]
 *	ActivityManager: Start proc 4100:com.acme.shop/u0a90 for ...
 *	ActivityManager: Start proc com.acme.shop for ...: pid=4100		up to 5.0
 *	gfxreport-record: Watching com.acme.shop pid=4100 ...			no number if the app is not running
 *	lowmemorykiller: Kill 'com.acme.mail' (5200), uid 10140, oom_score_adj 905 to free 81000kB rss, ...
 *	lowmemorykiller: Killing 'com.acme.mail' (5200), adj 905,		the kernel's, and the daemon's up to 9
 */
#include "importers/log/anr_facts.h"
#include "importers/log/forms.h"
#include "importers/log/phrases.h"

static enum form_outcome set_process(struct event_draft *draft, int64_t pid, struct span name)
{
	event_draft_forget_logger(draft);
	draft->event.pid = pid;
	event_draft_name(&draft->event.process, name);
	return read_if(draft->event.process != NULL);
}

static enum form_outcome read_anr(struct span text, struct event_draft *draft)
{
	span_take_field(&text, ',');
	int64_t pid = id_of(span_take_field(&text, ','));
	struct span process = span_take_field(&text, ',');
	if (!text.size)
		return FORM_DAMAGED;
	span_take_field(&text, ',');
	anr_add_reason(draft, text);
	return set_process(draft, pid, process);
}

static enum form_outcome read_start_event(struct span text, struct event_draft *draft)
{
	span_take_field(&text, ',');
	int64_t pid = id_of(span_take_field(&text, ','));
	span_take_field(&text, ',');
	struct span process = span_take_field(&text, ',');
	return text.size && is_known(pid) ? set_process(draft, pid, process) : FORM_OTHER;
}

static enum form_outcome read_start_line(struct span text, struct event_draft *draft)
{
	struct span process = span_take_word(&text);
	int64_t pid = integer_after(text, ": pid=");
	if (!is_known(pid)) {
		pid = id_of(span_take_field(&process, ':'));
		if (!span_split_last(process, "/", &process, NULL))
			return FORM_OTHER;
	}
	return pid > 0 ? set_process(draft, pid, process) : FORM_OTHER;
}

/* The recorder logs this as an iteration starts. It makes the log a capture, so a quiet iteration counts 0 ANRs. */
static enum form_outcome read_recorders_mark(struct span text, struct event_draft *draft)
{
	struct span process = span_take_word(&text);
	struct span pid = span_take_word(&text);
	return span_take_prefix(&pid, "pid=") ? set_process(draft, id_of(pid), process) : FORM_OTHER;
}

static enum form_outcome read_kill(struct span text, struct event_draft *draft)
{
	struct span process;
	struct span pid;
	if (!span_split(text, "' (", &process, &text) || !span_split(text, ")", &pid, &text) || !is_known(id_of(pid)))
		return FORM_DAMAGED;
	event_draft_add_integer(draft, DETAIL_OOM_SCORE, integer_after(text, "adj "));
	event_draft_add_integer(draft, "freed_kb", integer_after(text, "to free "));
	return set_process(draft, id_of(pid), process);
}

const struct log_form process_forms[] = {
	{ "[", "am_anr", EVENT_ANR, read_anr },
	{ "[", "am_proc_start", EVENT_PROCESS_START, read_start_event },
	{ "Start proc ", "ActivityManager", EVENT_PROCESS_START, read_start_line },
	{ "Watching ", "gfxreport-record", EVENT_PROCESS_SEEN, read_recorders_mark },
	{ "Kill '", "lowmemorykiller", EVENT_LOW_MEMORY_KILL, read_kill },
	{ "Killing '", "lowmemorykiller", EVENT_LOW_MEMORY_KILL, read_kill },
	{ 0 },
};
