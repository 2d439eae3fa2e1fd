/* The user's own SQL, which may only read. */
#pragma once

#include "analyzer/model/value.h"
#include "analyzer/store/store.h"

/* Runs one statement. Blobs arrive as hexadecimal text. */
bool store_query(struct store *store, const char *sql, struct row_sink *sink, GError **error);

/* Sends the sink the rows of a public view that belong to the runs with these names. */
bool store_query_view(struct store *store, const char *view, const GPtrArray *runs, struct row_sink *sink,
		      GError **error);
