/* The log messages that are events. Each *_forms.c file has a table of the messages on one topic. */
#pragma once

#include "importers/log/event_draft.h"

enum form_outcome {
	FORM_READ,
	FORM_OTHER,   /* the message only begins like an event, or is not worth keeping */
	FORM_DAMAGED, /* the message is an event, but is cut off or has an impossible value */
	FORM_BOGUS,   /* a long frame that never finished */
	FORM_OUTCOME_COUNT
};

struct log_form {
	const char *start; /* of the message; "[" for all of the event log's */
	const char *tag;   /* a glob, or NULL for any */
	enum event_kind kind;
	/* Gets what follows `start`, and a draft that has the line's time, pid and tid. */
	enum form_outcome (*read)(struct span text, struct event_draft *draft);
};

/* Each table ends with an empty row. */
extern const struct log_form frame_forms[];
extern const struct log_form launch_forms[];
extern const struct log_form wait_forms[];
extern const struct log_form process_forms[];

static inline enum form_outcome read_if(bool is_sound)
{
	return is_sound ? FORM_READ : FORM_DAMAGED;
}

/* Clears the logger's pid, tid and name, for an event that one process logs about another. */
static inline void event_draft_forget_logger(struct event_draft *draft)
{
	draft->event.pid = draft->event.tid = UNKNOWN;
	event_draft_name(&draft->event.process, span_of(""));
}
