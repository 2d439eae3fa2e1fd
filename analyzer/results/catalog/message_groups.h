/* Groups diagnostics by cause, so that a thousand similar ones take a few lines and hide no different one. */
#pragma once

#include "analyzer/model/records.h"

enum {
	EXAMPLES_PER_GROUP = 3
};

struct placed_message {
	const char *path; /* NULL for a whole run */
	int64_t line;
	const char *message;
};

struct message_group {
	enum severity severity;
	int64_t topic;
	uint32_t wording; /* a hash of the words that its messages share */
	int64_t count;
	struct placed_message examples[EXAMPLES_PER_GROUP];
};

struct message_groups {
	GArray *groups; /* of struct message_group, in order of first appearance */
	int64_t warnings;
	GStringChunk *strings;
};

struct message_groups message_groups_new(void);
void message_groups_add(struct message_groups *messages, const char *path, const struct diagnostic *diagnostic);
void message_groups_clear(struct message_groups *messages);
