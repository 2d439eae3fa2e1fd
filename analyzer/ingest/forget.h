/* Removes files from the store, and mends what was derived from them. */
#pragma once

#include "analyzer/model/labels.h"
#include "analyzer/store/store.h"

/* Deletes the files and captures marked through removal.h. A frame that another dump prints passes to that dump. */
void remove_marked(struct store *store);

/* Removes the selected files, and the runs that this leaves empty. Returns the number of files that it touched. */
int64_t forget_selection(struct store *store, const struct selection *selection);
