/* Finds the process behind a pid at an event's time. Pids are reused, and a stalled app is often dead by the dump. */
#pragma once

#include "analyzer/model/event.h"

struct process_names;

struct process_names *process_names_new(void);
void process_names_free(struct process_names *names);
DEFINE_AUTO_FREE(process_names, process_names_free)

/* Pass every record, in an order that does not depend on the imports, and then call process_names_settle(). */
void process_names_survey(struct process_names *names, const struct counted_event *record);
void process_names_settle(struct process_names *names);

/* Adds a name that has no time, as a dump gives. It is used only if no dated name fits. */
void process_names_add_undated(struct process_names *names, int64_t capture_id, int64_t pid, const char *process);

/* Returns the borrowed name of the event's process, or NULL if nothing names its pid. */
const char *process_names_find(const struct process_names *names, const struct counted_event *event);
