/* Reads the selected runs into a catalog. */
#pragma once

#include "analyzer/results/catalog/catalog.h"

/* Borrows the store and the selection. Fails with GFX_ERROR_NO_DATA if no run matches. */
struct catalog *catalog_load(struct store *store, const struct selection *selection, GError **error);

/* The same with only the list of runs, and nothing that is in them. That is enough for the messages of no_match.h. */
struct catalog *catalog_list_runs(struct store *store, const struct selection *selection, GError **error);

/*
 * Loads one run of such a list, which it borrows from. The cost does not depend on the database's other runs.
 * Without `keeps_timings` it saves 8 bytes a frame, and catalog_timings() reads them from the store each time.
 */
struct catalog *catalog_load_run(struct store *store, const struct selection *selection, const struct run *run,
				 bool keeps_timings, GError **error);

void catalog_free(struct catalog *catalog);
DEFINE_AUTO_FREE(catalog, catalog_free)
