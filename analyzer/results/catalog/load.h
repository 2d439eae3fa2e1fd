/* Reads the selected runs into a catalog. */
#pragma once

#include "analyzer/results/catalog/catalog.h"

/* Borrows the store and the selection. Fails with GFX_ERROR_NO_DATA if no run matches. */
struct catalog *catalog_load(struct store *store, const struct selection *selection, GError **error);
void catalog_free(struct catalog *catalog);
DEFINE_AUTO_FREE(catalog, catalog_free)
