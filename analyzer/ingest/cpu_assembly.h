/* Derives CPU recordings from the stored snapshots alone, so the order and grouping of imports cannot matter. */
#pragma once

#include "analyzer/store/store.h"

void assemble_stale_recordings(struct store *store);
