/* Merges another database by importing its evidence, file by file, under the same rules as the captures themselves. */
#pragma once

#include "analyzer/ingest/ingest.h"

/* A given run renames the other's runs. The given device, scenario and iteration fill in where it has none. */
bool merge_database(struct ingest *ingest, struct store *store, struct store *other, const struct labels *given,
		    GError **error);
