/* What the log's block, the event log, a trace and a dropbox file all say of an ANR in the same words. */
#pragma once

#include "importers/log/event_draft.h"

/* Keeps the kind of the reason, its timeout and its component, and none of its text. */
void anr_add_reason(struct event_draft *draft, struct span reason);

/*
 * Reads the lines that quote /proc/pressure as it was at the ANR. `*key` starts as NULL, and is the
 * detail that the next figure belongs to.
 */
void anr_take_pressure(struct event_draft *draft, struct span text, const char **key);
