#include "analyzer/store/page_size.h"

#include "analyzer/base/cleanup.h"

#define SMALL_PAGE_BYTES 1024

/* Between these sizes a database keeps the pages that it has, so that one near a limit is not rewritten each time. */
enum {
	LARGEST_SMALL_BYTES = 4 << 20,
	SMALLEST_LARGE_BYTES = 8 << 20,
};

static int read_pragma(sqlite3 *db, const char *sql, int64_t *value)
{
	sqlite3_stmt *statement;
	int status = sqlite3_prepare_v2(db, sql, -1, &statement, NULL);
	if (status != SQLITE_OK)
		return status;
	if (sqlite3_step(statement) == SQLITE_ROW)
		*value = sqlite3_column_int64(statement, 0);
	return sqlite3_finalize(statement);
}

#define SHRINK "PRAGMA temp_store = MEMORY; PRAGMA page_size = " G_STRINGIFY(SMALL_PAGE_BYTES) "; VACUUM"

/* The copy counts its cache in pages of the default size, so with large ones it takes four times what is set. */
#define GROW "PRAGMA cache_size = -1024; PRAGMA page_size = " G_STRINGIFY(LARGE_PAGE_BYTES) "; VACUUM"

int page_size_fit(sqlite3 *db)
{
	int64_t pages = 0;
	int64_t page_bytes = 0;
	int status = read_pragma(db, "PRAGMA page_count", &pages) ?: read_pragma(db, "PRAGMA page_size", &page_bytes);
	if (status != SQLITE_OK)
		return status;
	if (pages * page_bytes <= LARGEST_SMALL_BYTES && page_bytes != SMALL_PAGE_BYTES)
		return sqlite3_exec(db, SHRINK, NULL, NULL, NULL);
	if (pages * page_bytes >= SMALLEST_LARGE_BYTES && page_bytes < LARGE_PAGE_BYTES)
		return sqlite3_exec(db, GROW, NULL, NULL, NULL);
	return SQLITE_OK;
}
