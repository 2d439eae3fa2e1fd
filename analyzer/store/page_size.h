/*
 * Each table and index takes at least a page, so the large pages that make a big import fast would make a small
 * database mostly padding. A database is therefore rewritten with other pages when its size calls for them.
 */
#pragma once

#include <sqlite3.h>

#define LARGE_PAGE_BYTES 16384 /* which a database starts with */

/* Returns SQLite's status. The connection must be outside a transaction, and not in WAL mode. */
int page_size_fit(sqlite3 *db);
