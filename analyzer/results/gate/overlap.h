/* Data that is on both sides of a comparison, where it would hide a change. */
#pragma once

#include "analyzer/model/selector.h"
#include "analyzer/results/gate/side.h"
#include "analyzer/rules/stats/difference.h"

struct side_origin {
	const struct side *side;
	const struct selector *selector;
	const char *path; /* NULL for captures that both sides share, and for those of batch */
	bool is_stored;   /* in a database, and not read from captures just now */
};

/* A side that pools runs of the other, and must be loaded again without them. The caller frees the text. */
struct overlap {
	enum role role;
	char *left_out_runs; /* NULL if there is no such side */
	char **kept_run_patterns;
};

/* Any other overlap is an error, unless one side was simply given twice. */
bool find_overlap(const struct side_origin origins[ROLE_COUNT], struct overlap *overlap, GError **error);

/* The name of the first run that both have, or NULL. */
const char *run_of_both(const struct catalog *a, const struct catalog *b);
