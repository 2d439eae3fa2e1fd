/*
 * From what the user typed to the sides of a comparison. A side is a run of the database, a path (captures or another
 * database), or a selector. Each path gets a store of its own, so two sides never share a run by having one name.
 */
#pragma once

#include "analyzer/results/gate/side.h"
#include "cli/dataset.h"

struct sides {
	const struct invocation *invocation;
	char *const *shared_paths;  /* read in place of the database; may be NULL */
	bool takes_labels;          /* the command's --scenario and the like label a path, as well as select */
	struct dataset shared;      /* opened when first needed */
	const struct sides *lender; /* whose sides and stores these are, or NULL */
	bool keeps_some_scenarios;
	GStringChunk *strings;
	GPtrArray *plans;  /* one for each side that was added: where its data is, and what selects it */
	GPtrArray *loaded; /* of struct side, after sides_load() */
};

struct sides sides_new(const struct invocation *invocation, char *const *shared_paths, bool takes_labels);
void sides_clear(struct sides *sides);

bool sides_add(struct sides *sides, const char *text, GError **error);

/* Adds all of the shared paths, or else the run that was imported last. */
bool sides_add_default(struct sides *sides, GError **error);

/* As sides_add(), but a glob of runs adds each run as a side. */
bool sides_add_each_run(struct sides *sides, const char *text, GError **error);

/* Adds a side that borrows the dataset's store. */
void sides_add_dataset(struct sides *sides, const char *name, const struct dataset *dataset);

/* Returns empty sides that can borrow the lender's, so that a path is read once however often it is compared. */
struct sides sides_within(const struct sides *lender);

/* Adds the lender's side of that index, under its own name if `name` is NULL. */
void sides_borrow(struct sides *sides, guint index, const char *name);

/* These narrow the side that was added last: to one value, as its selector would, or to a list of scenarios. */
void sides_choose(struct sides *sides, enum label label, const char *value);
void sides_keep_scenarios(struct sides *sides, const GPtrArray *scenarios);

const struct selector *sides_selector(const struct sides *sides, guint index);

/* Returns side_label_values() of a side that need not be loaded, or NULL if it cannot be. */
GPtrArray *sides_label_values(const struct sides *sides, guint index, enum label label);

/* `source` is SOURCE_COUNT for any. */
bool sides_load(struct sides *sides, enum source source, GError **error);

/* For two loaded sides: loads one again if find_overlap() says so. */
bool sides_separate(struct sides *sides, enum source source, GError **error);

/* Whether the side's data is in a database, and was not read from captures just now. */
bool sides_is_stored(const struct sides *sides, guint index);
