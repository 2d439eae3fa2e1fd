/*
 *	Looper  : Slow dispatch took 340ms main h=android.os.Handler c=null m=7
 *	TAG: Long monitor contention with owner Sync (4130) at void a.B.c()(B.java:9) ... in int a.D.e() for 1.250s
 *	dvm_lock_sample: [com.acme.shop,1,main,1250,D.java,20,int a.D.e(),B.java,9,void a.B.c(),100]
 *	binder_sample: [android.app.IActivityManager,12,640,com.acme.shop,100]
 *	TAG: Alloc concurrent copying GC freed ..., paused 80us,2.5ms total 140.2ms
 *	TAG: WaitForGcToComplete blocked Alloc on Background for 61.5ms
 *	InputDispatcher: NAME spent 2400ms processing EVENT
 */
#include "importers/log/forms.h"
#include "importers/log/phrases.h"

enum {
	CUT_PROCESS_BYTES = 32 /* of a lock sample's process name */
};

static enum form_outcome read_slow_message(struct span text, struct event_draft *draft)
{
	struct span phase = span_take_word(&text);
	if ((!span_equals(phase, "dispatch") && !span_equals(phase, "delivery")) || !span_take_prefix(&text, " took "))
		return FORM_OTHER;
	if (!event_draft_length(draft, take_duration_ns(&text)))
		return FORM_DAMAGED;
	event_draft_add_name(draft, DETAIL_PHASE, phase);
	struct span thread;
	if (!span_split(text, " h=", &thread, &text))
		return FORM_READ;
	struct span handler = span_take_word(&text);
	struct span callback = span_take_word(&text);
	/* A callback is printed by its own toString(), which can say anything. The default is CLASS@HASH. */
	bool has_callback = span_take_prefix(&callback, "c=") && span_split(callback, "@", &callback, NULL) &&
			    !span_contains(callback, "=") && !span_contains(callback, "{");
	event_draft_name(&draft->event.name, has_callback ? callback : handler);
	event_draft_add_name(draft, DETAIL_THREAD, thread);
	event_draft_add_name(draft, "handler", handler);
	event_draft_add_integer(draft, "message", integer_after(text, " m="));
	return FORM_READ;
}

static void add_lock_owner(struct span text, struct event_draft *draft)
{
	struct span owner = text;
	struct span place = span_of("");
	struct span tid;
	if (!span_split(text, ") at ", &owner, &place) && !span_take_suffix(&owner, ")"))
		return;
	if (span_take_prefix(&owner, "with owner ") && span_split_last(owner, " (", &owner, &tid)) {
		event_draft_add_name(draft, "owner_thread", owner);
		event_draft_add_integer(draft, "owner_tid", id_of(tid));
		event_draft_add_name(draft, "owner_method", method_of(place));
	}
}

static enum form_outcome read_contention(struct span text, struct event_draft *draft)
{
	struct span length;
	if (!span_split_last(text, " for ", &text, &length) || !event_draft_length(draft, take_duration_ns(&length)))
		return FORM_DAMAGED;
	struct span waiter;
	if (span_split_last(text, " waiters=", &text, &waiter))
		event_draft_name(&draft->event.name, method_of(waiter));
	add_lock_owner(text, draft);
	return FORM_READ;
}

static enum form_outcome read_lock_sample(struct span text, struct event_draft *draft)
{
	struct span process = span_take_field(&text, ',');
	span_take_field(&text, ',');
	/* A thread's name may hold commas. */
	struct span thread = span_take_field(&text, ',');
	struct span ms = span_take_field(&text, ',');
	for (; text.size && !is_known(ns_of_ms_field(ms)); ms = span_take_field(&text, ','))
		thread.size += 1 + ms.size;
	if (!text.size || !event_draft_length(draft, ns_of_ms_field(ms)))
		return FORM_DAMAGED;
	if (process.size < CUT_PROCESS_BYTES)
		event_draft_name(&draft->event.process, process);
	event_draft_add_name(draft, DETAIL_THREAD, thread);
	struct span file = span_take_field(&text, ',');
	span_take_field(&text, ',');
	/* Methods are printed from Android 9 on. */
	struct span method = span_contains(text, "),") ? method_of(text) : span_of("");
	event_draft_name(&draft->event.name, method.size ? method : file);
	if (span_split(text, "),", NULL, &text))
		event_draft_add_name(draft, "owner_method", method_of(text));
	return FORM_READ;
}

static enum form_outcome read_binder_sample(struct span text, struct event_draft *draft)
{
	event_draft_name(&draft->event.name, span_take_field(&text, ','));
	event_draft_add_integer(draft, "method_number", id_of(span_take_field(&text, ',')));
	return read_if(event_draft_length(draft, ns_of_ms_field(span_take_field(&text, ','))) && text.size);
}

/* The collector's lines are mostly of background threads, which no user waits for. */
static bool is_of_main_thread(const struct event_draft *draft)
{
	return is_known(draft->event.tid) && draft->event.tid == draft->event.pid;
}

static enum form_outcome read_gc_wait(struct span text, struct event_draft *draft)
{
	if (!is_of_main_thread(draft))
		return FORM_OTHER;
	return read_if(span_split(text, "for ", NULL, &text) && event_draft_length(draft, take_duration_ns(&text)));
}

static enum form_outcome read_gc(struct span text, struct event_draft *draft)
{
	if (!is_of_main_thread(draft) || !span_contains(text, " GC freed ") ||
	    !span_split(text, " paused ", NULL, &text))
		return FORM_OTHER;
	int64_t paused_ns = 0;
	do {
		int64_t pause_ns = take_duration_ns(&text);
		if (!is_known(pause_ns))
			return FORM_DAMAGED;
		paused_ns = saturating_add(paused_ns, pause_ns);
	} while (span_take_prefix(&text, ","));
	if (span_take_prefix(&text, " total "))
		event_draft_add_integer(draft, "total_ns", take_duration_ns(&text));
	return read_if(event_draft_length(draft, paused_ns));
}

static enum form_outcome read_slow_input(struct span text, struct event_draft *draft)
{
	struct span window;
	if (!span_split(text, " spent ", &window, &text) || !event_draft_length(draft, take_duration_ns(&text)) ||
	    !span_starts_with(text, " processing"))
		return FORM_OTHER;
	event_draft_forget_logger(draft);
	event_draft_component(draft, component_in(window));
	return FORM_READ;
}

const struct log_form wait_forms[] = {
	{ "Slow ", "Looper", EVENT_SLOW_MESSAGE, read_slow_message },
	{ "Long monitor contention ", NULL, EVENT_LOCK_WAIT, read_contention },
	{ "[", "dvm_lock_sample", EVENT_LOCK_WAIT, read_lock_sample },
	{ "[", "binder_sample", EVENT_BINDER_WAIT, read_binder_sample },
	{ "WaitForGcToComplete blocked ", NULL, EVENT_GC_WAIT, read_gc_wait },
	{ "Alloc ", NULL, EVENT_GC_PAUSE, read_gc },
	{ "NativeAlloc ", NULL, EVENT_GC_PAUSE, read_gc },
	{ "Explicit ", NULL, EVENT_GC_PAUSE, read_gc },
	{ "Background ", NULL, EVENT_GC_PAUSE, read_gc },
	{ "", "InputDispatcher", EVENT_SLOW_INPUT, read_slow_input },
	{ 0 },
};
