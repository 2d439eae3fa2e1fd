/* What the import of a report's files warned of. */
#pragma once

#include "analyzer/results/catalog.h"

struct import_warning {
	char *path;
	int64_t line;
	char *message;
};

/* Of struct import_warning: the first `limit` of the selected files', by run, path and line. `total` counts all. */
GArray *import_warnings_of(const struct catalog *catalog, guint limit, int64_t *total);
