/* An event that a parser is putting together. It owns its texts. */
#pragma once

#include "analyzer/model/records.h"

#include <jansson.h>

struct event_draft {
	struct event event;
	json_t *details;
};

void event_draft_clear(struct event_draft *draft);

/* Replaces a string of the draft's event, such as its `process`. An empty name sets it to NULL. */
void event_draft_name(const char **member, struct span name);

/* Sets the component as the name, and its package. */
void event_draft_component(struct event_draft *draft, struct span component);

/* Sets the duration, and the value in ms. Returns false if the duration is impossible. */
bool event_draft_length(struct event_draft *draft, int64_t duration_ns);

/* Each adds a detail, unless it is unknown or empty. event_draft_add() takes the value over. */
void event_draft_add(struct event_draft *draft, const char *key, json_t *value);
void event_draft_add_integer(struct event_draft *draft, const char *key, int64_t value);
void event_draft_add_name(struct event_draft *draft, const char *key, struct span name);

/* `printed` is the text by which copies of the record are known. Only a hash of it is kept. */
void event_draft_send(struct event_draft *draft, struct span printed, struct sink *sink);

/* A copy of a name from a log as valid UTF-8, cut to a length that real names do not reach. */
char *logged_name(struct span name);
