/* The selected rows of one of the public views, streamed. */
#pragma once

#include "analyzer/model/value.h"
#include "analyzer/results/catalog/catalog.h"

/* Returns the number of rows, or -1 on error. `view` is one of the project's own names. */
int64_t send_view_rows(const struct catalog *catalog, const char *view, struct row_sink *sink, GError **error);
