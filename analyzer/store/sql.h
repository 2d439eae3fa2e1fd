/*
 * Private to the store: cached statements with typed arguments. The first failure sticks: later calls do nothing and
 * return no rows, so callers check once, with store_check(), and a broken import is never committed.
 */
#pragma once

#include "analyzer/base/id_range.h"
#include "analyzer/base/number.h"
#include "analyzer/base/span.h"
#include "analyzer/store/store.h"

#include <sqlite3.h>

struct store {
	sqlite3 *db;
	GHashTable *statements; /* by the address of their SQL */
	const char *const *migrations;
	GError *error;
	char *path;          /* NULL for a temporary database */
	struct draft *draft; /* NULL unless a new database is being built */
	bool is_accepted;    /* an existing database of a format that this gfxreport may touch */
	bool is_committed;
	bool has_announced_wait;
	struct stat own_files[5]; /* the database, its companions, and a draft's lock */
	size_t own_file_count;
};

struct sql_value {
	int type; /* SQLITE_INTEGER and so on */
	union {
		int64_t integer;
		double real;
		struct span bytes;
	};
};

/* UNKNOWN, NAN, a NULL string and a span with no data become NULL. Text and blobs are borrowed. */
static inline struct sql_value sql_int(int64_t value)
{
	return (struct sql_value){ is_known(value) ? SQLITE_INTEGER : SQLITE_NULL, .integer = value };
}

static inline struct sql_value sql_real(double value)
{
	return (struct sql_value){ SQLITE_FLOAT, .real = value };
}

static inline struct sql_value sql_text(const char *text)
{
	return text ? (struct sql_value){ SQLITE_TEXT, .bytes = span_of(text) } : sql_int(UNKNOWN);
}

static inline struct sql_value sql_blob(struct span bytes)
{
	return (struct sql_value){ bytes.data ? SQLITE_BLOB : SQLITE_NULL, .bytes = bytes };
}

struct sql_arguments {
	const struct sql_value *values;
	size_t count;
};

/* sql_run(store, "DELETE FROM t WHERE id = ?", SQL_ARGS(sql_int(id))) */
#define SQL_ARGS(...) \
	((struct sql_arguments){ (const struct sql_value[]){ __VA_ARGS__ }, \
				 sizeof((const struct sql_value[]){ __VA_ARGS__ }) / sizeof(struct sql_value) })
#define SQL_NO_ARGS ((struct sql_arguments){ NULL, 0 })

/* sql_run(store, "DELETE FROM t WHERE id" SQL_IN_RANGE, SQL_RANGE_ARGS(ids)) */
#define SQL_IN_RANGE " BETWEEN ?1 AND ?1 + ?2 - 1"
#define SQL_RANGE_ARGS(range) SQL_ARGS(sql_int((range).first_id), sql_int((range).count))

/* Records SQLite's last error in the store, unless the store already has an error. */
void sql_fail(struct store *store);

/* Records errno in the same way, as "cannot ACTION PATH: reason". */
void sql_fail_with_errno(struct store *store, const char *action);

/* SQLite's busy handler, whose context is the store. It waits for as long as it takes, unless interrupted. */
int sql_wait_for_lock(void *context, int retries);

/* Returns the cached statement, or NULL after a failure. Here and below, `sql` must be a literal or interned. */
sqlite3_stmt *sql_statement(struct store *store, const char *sql);

/* Runs any number of statements once, without caching them. */
void sql_script(struct store *store, const char *sql);

void sql_run(struct store *store, const char *sql, struct sql_arguments arguments);
int64_t sql_insert(struct store *store, const char *sql, struct sql_arguments arguments);   /* returns the rowid */
int64_t sql_scalar(struct store *store, const char *sql, struct sql_arguments arguments);   /* UNKNOWN for no row */
GArray *sql_integers(struct store *store, const char *sql, struct sql_arguments arguments); /* of int64_t */

/*
 * AUTO_CLEAR(sql_rows) rows = sql_query(...);
 * while (sql_next(&rows))
 *	id = sql_take_int(&rows);
 */
struct sql_rows {
	struct store *store;
	sqlite3_stmt *statement;
	int column;
};

struct sql_rows sql_query(struct store *store, const char *sql, struct sql_arguments arguments);
bool sql_next(struct sql_rows *rows);
void sql_rows_clear(struct sql_rows *rows);

/* Each takes the next column. Text and blobs are borrowed until the next row. */
int64_t sql_take_int(struct sql_rows *rows);
double sql_take_real(struct sql_rows *rows);
const char *sql_take_text(struct sql_rows *rows);
struct span sql_take_blob(struct sql_rows *rows);

/* Keeps the text in `strings`, where equal texts share one copy and one address. */
const char *sql_take_name(struct sql_rows *rows, GStringChunk *strings);

/* Appends "?,?,?". */
void sql_append_placeholders(GString *sql, size_t count);
