/* Merges another database by importing its evidence, file by file, under the same rules as any other import. */
#pragma once

#include "analyzer/ingest/ingest.h"

/* A run in `given` renames the runs of `other`. Its device, scenario and iteration fill in missing labels. */
bool merge_database(struct ingest *ingest, struct store *store, struct store *other, const struct labels *given,
		    GError **error);
