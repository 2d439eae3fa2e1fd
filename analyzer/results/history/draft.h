/* One subject of a history while its runs are read, oldest first. It keeps what it needs of each entry. */
#pragma once

#include "analyzer/results/gate/outages.h"
#include "analyzer/results/history/history.h"

/* A quantity that a history follows. */
struct followed {
	struct quantity quantity;
	bool needs_event; /* a column of zeros would say nothing, so there is a series only if some run has more */
};

struct subject_draft;

/* Copies the key's names to `strings`, and borrows the array of struct followed. */
struct subject_draft *subject_draft_new(const struct app_key *key, const GArray *followed, GStringChunk *strings);
void subject_draft_free(void *pointer);

/* The key has no run. */
const struct app_key *subject_draft_key(const struct subject_draft *draft);

void subject_draft_add_run(struct subject_draft *draft, const struct run *run, struct observation *observation);

/* These two are of the run that was added last. The observation is of an entry with an iteration. */
void subject_draft_add_iteration(struct subject_draft *draft, struct observation *observation);
void subject_draft_add_outage(struct subject_draft *draft, const struct outage *outage);

/* Whether in most of its runs it is a process that a trace shows by chance. */
bool subject_draft_is_bystander(const struct subject_draft *draft);

/* Returns NULL if it has no value of any quantity. `margins` (struct margin_rule) may be NULL. Call it only once. */
struct history_subject *subject_draft_finish(struct subject_draft *draft, const GArray *margins, guint all_runs);
