/* Finds the process behind a pid at the time of an event. Pids are reused, and a stalled app is often dead by the dump.
 */
#pragma once

#include "analyzer/model/event.h"

struct process_names;

struct process_names *process_names_new(void);
void process_names_free(struct process_names *names);
DEFINE_AUTO_FREE(process_names, process_names_free)

/* Show it every record, in an order that does not depend on the imports, and then settle it. */
void process_names_survey(struct process_names *names, const struct counted_event *record);
void process_names_settle(struct process_names *names);

/* A name without a time, such as a dump gives. It is the last resort. */
void process_names_add_undated(struct process_names *names, int64_t capture_id, int64_t pid, const char *process);

/* Borrowed; NULL if nothing names the event's pid. */
const char *process_names_find(const struct process_names *names, const struct counted_event *event);
