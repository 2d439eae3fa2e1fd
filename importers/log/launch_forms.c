/*
 *	ActivityTaskManager: Displayed com.acme.shop/.Main for user 0: +1s204ms	ActivityManager up to Android 9
 *	ActivityTaskManager: Fully drawn com.acme.shop/.Main: +3s10ms
 *	wm_activity_launch_time: [0,73400320,com.acme.shop/.Main,1204]		am_ up to 9, which adds a total
 */
#include "importers/log/forms.h"
#include "importers/log/phrases.h"

static enum form_outcome read_displayed(struct span text, struct event_draft *draft)
{
	struct span component;
	if (!span_split(text, ": +", &component, &text))
		return span_contains(span_take_word(&text), "/") ? FORM_DAMAGED : FORM_OTHER;
	event_draft_forget_logger(draft);
	event_draft_component(draft, span_take_word(&component));
	struct span length = span_take_word(&text);
	struct span state = span_take_word(&text);
	if (span_equals(state, "COLD") || span_equals(state, "WARM") || span_equals(state, "HOT"))
		event_draft_add_name(draft, DETAIL_LAUNCH_STATE, state);
	/* Android always prints the milliseconds, so without them the line was cut. */
	return read_if(span_contains(length, "ms") && event_draft_length(draft, take_duration_ns(&length)));
}

static enum form_outcome read_launch_time(struct span text, struct event_draft *draft)
{
	if (!span_split(text, "]", &text, NULL))
		return FORM_DAMAGED;
	struct span component = span_take_field(&text, ',');
	while (text.size && !span_contains(component, "/"))
		component = span_take_field(&text, ',');
	event_draft_forget_logger(draft);
	event_draft_component(draft, component);
	return read_if(event_draft_length(draft, ns_of_ms_field(span_take_field(&text, ','))));
}

const struct log_form launch_forms[] = {
	{ "Displayed ", "Activity*Manager*", EVENT_LAUNCH, read_displayed },
	{ "Fully drawn ", "Activity*Manager*", EVENT_FULLY_DRAWN, read_displayed },
	{ "[", "*activity_launch_time", EVENT_LAUNCH, read_launch_time },
	{ "[", "*activity_fully_drawn_time", EVENT_FULLY_DRAWN, read_launch_time },
	{ 0 },
};
