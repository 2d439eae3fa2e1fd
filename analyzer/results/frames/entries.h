/* The entries of a report while counters, rows and measurements are sorted into them. */
#pragma once

#include "analyzer/results/frames/app.h"

/* The dimensions by which entries are kept apart. Different sources always are. */
enum dimension {
	BY_RUN = 1 << LABEL_RUN,
	BY_DEVICE = 1 << LABEL_DEVICE,
	BY_SCENARIO = 1 << LABEL_SCENARIO,
	BY_ITERATION = 1 << LABEL_ITERATION,
	BY_PACKAGE = 1 << LABEL_PACKAGE,
	BY_WINDOW = 1 << LABEL_COUNT,
	BY_VERSION = BY_WINDOW << 1,
	BY_DAY = BY_VERSION << 1,
	DEFAULT_GROUPING = BY_RUN | BY_DEVICE | BY_SCENARIO | BY_PACKAGE | BY_VERSION,
};

struct entries {
	struct catalog *catalog;
	unsigned grouping; /* of enum dimension */
	GTree *by_key;     /* from entry_tree_new() */
	bool skips_subtotals;
};

/* An empty tree from struct app_key to the struct app that it owns. */
GTree *entry_tree_new(void);

/* The same, for entries that it only borrows. */
GTree *entry_index_new(void);

/* The key of the entry that a record belongs to. */
struct app_key entry_key_for(const struct entries *entries, const struct capture *capture,
			     const struct subject *subject, enum source source);

/* Returns the entry with this key, and adds it if there is none yet. */
struct app *entry_for(struct entries *entries, const struct app_key *key, const struct capture *capture);

/* Whether a window's own counters stand in for its process's. */
static inline bool are_entries_of_windows(unsigned grouping, const struct selection *selection)
{
	return grouping & BY_WINDOW || selection->windows;
}
