/* When a run's report is worth storing. A command that has changed runs calls one of these before it commits. */
#pragma once

#include "analyzer/model/import_tally.h"
#include "analyzer/model/labels.h"
#include "analyzer/store/store.h"

/* Leaves out the runs of which the import saw only a small part, so that adding to a large run stays quick. */
void store_reports_after_import(struct store *store, const struct import_tally *tally);

void store_reports_after_forgetting(struct store *store, const struct selection *selection);
