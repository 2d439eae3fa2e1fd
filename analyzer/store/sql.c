#include "analyzer/store/sql.h"

#include "analyzer/base/error.h"
#include "analyzer/base/interrupt.h"

#include <errno.h>
#include <math.h>

enum {
	RETRY_US = 10000,
	RETRIES_BEFORE_NOTICE = 100,
};

static const char *advice_for(int code)
{
	switch (code) {
	case SQLITE_FULL:
		return "; free some space and try again";
	case SQLITE_READONLY:
	case SQLITE_CANTOPEN:
		return "; writing needs permission for both the file and its folder";
	case SQLITE_CORRUPT:
	case SQLITE_NOTADB:
		return "; import the captures into a new database";
	default:
		return "";
	}
}

void sql_fail(struct store *store)
{
	if (store->error)
		return;
	if (interrupt_requested()) {
		gfx_fail(&store->error, GFX_ERROR_IO, "interrupted");
		return;
	}
	int code = sqlite3_errcode(store->db) & 0xff;
	int system_error = code == SQLITE_IOERR ? sqlite3_system_errno(store->db) : 0;
	gfx_fail(&store->error, GFX_ERROR_DATABASE, "%s: %s%s%s%s", store->path ? store->path : "temporary database",
		 sqlite3_errmsg(store->db), system_error ? ": " : "", system_error ? g_strerror(system_error) : "",
		 advice_for(code));
}

void sql_fail_with_errno(struct store *store, const char *action)
{
	if (!store->error)
		gfx_fail(&store->error, GFX_ERROR_IO, "cannot %s %s: %s", action, store->path, g_strerror(errno));
}

int sql_wait_for_lock(void *context, int retries)
{
	struct store *store = context;
	if (retries >= RETRIES_BEFORE_NOTICE && !store->has_announced_wait) {
		store->has_announced_wait = true;
		g_message("waiting for another program that is using %s", store->path);
	}
	g_usleep(RETRY_US);
	return !interrupt_requested();
}

sqlite3_stmt *sql_statement(struct store *store, const char *sql)
{
	if (store->error)
		return NULL;
	sqlite3_stmt *statement = g_hash_table_lookup(store->statements, sql);
	if (statement)
		return statement;
	if (sqlite3_prepare_v3(store->db, sql, -1, SQLITE_PREPARE_PERSISTENT, &statement, NULL) == SQLITE_OK)
		g_hash_table_insert(store->statements, (void *)sql, statement);
	else
		sql_fail(store);
	return statement;
}

void sql_script(struct store *store, const char *sql)
{
	if (!store->error && sqlite3_exec(store->db, sql, NULL, NULL, NULL) != SQLITE_OK)
		sql_fail(store);
}

static int bind(sqlite3_stmt *statement, int index, const struct sql_value *value)
{
	switch (value->type) {
	case SQLITE_INTEGER:
		return sqlite3_bind_int64(statement, index, value->integer);
	case SQLITE_FLOAT:
		return sqlite3_bind_double(statement, index, value->real);
	case SQLITE_TEXT:
		return sqlite3_bind_text64(statement, index, value->bytes.data, value->bytes.size, NULL, SQLITE_UTF8);
	case SQLITE_BLOB:
		return sqlite3_bind_blob64(statement, index, value->bytes.data, value->bytes.size, NULL);
	default:
		return sqlite3_bind_null(statement, index);
	}
}

struct sql_rows sql_query(struct store *store, const char *sql, struct sql_arguments arguments)
{
	sqlite3_stmt *statement = sql_statement(store, sql);
	g_assert(!statement || (size_t)sqlite3_bind_parameter_count(statement) == arguments.count);
	g_assert(!statement || !sqlite3_stmt_busy(statement));
	for (size_t i = 0; statement && i < arguments.count; i++)
		if (bind(statement, (int)i + 1, &arguments.values[i]) != SQLITE_OK)
			sql_fail(store);
	return (struct sql_rows){ store, statement, 0 };
}

bool sql_next(struct sql_rows *rows)
{
	if (!rows->statement || rows->store->error)
		return false;
	rows->column = 0;
	int status = sqlite3_step(rows->statement);
	if (status != SQLITE_ROW && status != SQLITE_DONE)
		sql_fail(rows->store);
	return status == SQLITE_ROW;
}

void sql_rows_clear(struct sql_rows *rows)
{
	sqlite3_reset(g_steal_pointer(&rows->statement));
}

void sql_run(struct store *store, const char *sql, struct sql_arguments arguments)
{
	AUTO_CLEAR(sql_rows) rows = sql_query(store, sql, arguments);
	sql_next(&rows);
}

int64_t sql_insert(struct store *store, const char *sql, struct sql_arguments arguments)
{
	sql_run(store, sql, arguments);
	return sqlite3_last_insert_rowid(store->db);
}

int64_t sql_scalar(struct store *store, const char *sql, struct sql_arguments arguments)
{
	AUTO_CLEAR(sql_rows) rows = sql_query(store, sql, arguments);
	return sql_next(&rows) ? sql_take_int(&rows) : UNKNOWN;
}

GArray *sql_integers(struct store *store, const char *sql, struct sql_arguments arguments)
{
	GArray *integers = g_array_new(false, false, sizeof(int64_t));
	AUTO_CLEAR(sql_rows) rows = sql_query(store, sql, arguments);
	while (sql_next(&rows)) {
		int64_t integer = sql_take_int(&rows);
		g_array_append_val(integers, integer);
	}
	return integers;
}

int64_t sql_take_int(struct sql_rows *rows)
{
	/* The column is fetched only once. One thread at a time uses a connection, so its values need no lock. */
	sqlite3_value *value = sqlite3_column_value(rows->statement, rows->column++);
	return sqlite3_value_type(value) == SQLITE_NULL ? UNKNOWN : sqlite3_value_int64(value);
}

double sql_take_real(struct sql_rows *rows)
{
	int column = rows->column++;
	bool is_null = sqlite3_column_type(rows->statement, column) == SQLITE_NULL;
	return is_null ? NAN : sqlite3_column_double(rows->statement, column);
}

const char *sql_take_text(struct sql_rows *rows)
{
	return (const char *)sqlite3_column_text(rows->statement, rows->column++);
}

struct span sql_take_blob(struct sql_rows *rows)
{
	int column = rows->column++;
	const char *data = sqlite3_column_blob(rows->statement, column);
	return (struct span){ data ? data : "", (size_t)sqlite3_column_bytes(rows->statement, column) };
}

const char *sql_take_name(struct sql_rows *rows, GStringChunk *strings)
{
	const char *text = sql_take_text(rows);
	return text ? g_string_chunk_insert_const(strings, text) : NULL;
}

void sql_append_placeholders(GString *sql, size_t count)
{
	for (size_t i = 0; i < count; i++)
		g_string_append(sql, i ? ",?" : "?");
}
