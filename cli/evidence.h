/* What a reading command works on: the database, or its PATHs read into a temporary one, and what it selects there. */
#pragma once

#include "analyzer/results/report.h"
#include "cli/slicing.h"

struct evidence {
	struct store *store;
	struct selection selection;
};

/* `paths` may be NULL or empty. The evidence must be cleared even on failure. */
bool evidence_open(struct evidence *evidence, const struct invocation *invocation, char *const *paths, GError **error);
void evidence_clear(struct evidence *evidence);

/* Says on stderr which run was taken, if none was named and there are several. */
void announce_default_run(const struct catalog *catalog);

/* The report that the selecting and grouping options ask for. An empty one is an error. */
struct report *evidence_report(const struct evidence *evidence, const struct invocation *invocation, GError **error);
