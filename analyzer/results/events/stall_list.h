/* One device's stalls, the worst recent ones first. Its memory is bounded however many there are. */
#pragma once

#include "analyzer/rules/events/stalls.h"

enum {
	MAX_LISTED_STALLS = 1000
};

/* Repeats: stalls of one app in one method, all with an ANR or all without, and all recent or all old. */
struct stall_group {
	struct stall *longest;
	int64_t count;
	int64_t earliest_ms; /* local; UNKNOWN if any of them has no such time */
	struct stall latest; /* only its times are set */
};

struct stall_list {
	int64_t recent_from_ms; /* local */
	int64_t count;
	int64_t recent_count;
	int64_t anr_count;
	GPtrArray *worst;  /* of struct stall: at most MAX_LISTED_STALLS */
	GPtrArray *groups; /* of struct stall_group */
	GHashTable *groups_by_key;
};

struct stall_list stall_list_new(int64_t recent_from_ms);
void stall_list_clear(struct stall_list *list);
void stall_list_add(struct stall_list *list, const struct stall *stall);

/* Puts the stalls and the groups in order. */
void stall_list_finish(struct stall_list *list);

/* A stall without a date counts as recent. */
bool stall_is_recent(const struct stall_list *list, const struct stall *stall);
