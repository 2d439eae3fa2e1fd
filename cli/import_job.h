/* Reads PATHs into a store: walks them, labels each file, and leads its records from the importers to the store. */
#pragma once

#include "analyzer/store/store.h"
#include "cli/command.h"

struct import_request {
	const struct invocation *invocation;
	char *const *paths;
	bool takes_labels; /* else --run and the like select, and each PATH's run gets a name of its own */
	bool is_stored;    /* the database will last */
	bool is_quiet;     /* say only what was skipped or went wrong */
	int64_t jobs;      /* the most files to read at once; 0 for the default */
};

/* Prints warnings and the summary. Does not commit. Fails if nothing was usable, or on a warning under --strict. */
bool run_import(struct store *store, const struct import_request *request, GError **error);

/* Imports into the command's database, and commits. Unless `is_stored`, this is a dry run. */
bool import_into_database(const struct import_request *request, GError **error);
