#include "analyzer/store/query.h"

#include "analyzer/base/error.h"
#include "analyzer/base/names.h"
#include "analyzer/store/sql.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(sqlite3_stmt, sqlite3_finalize)

/* SQLite calls ATTACH and most pragmas read-only, although they can make or change files. */
static int authorize(G_GNUC_UNUSED void *context, int action, const char *name, const char *argument,
		     G_GNUC_UNUSED const char *database, G_GNUC_UNUSED const char *view)
{
	static const char *const pragmas[] = { "table_info",      "table_xinfo", "table_list",
					       "integrity_check", "quick_check", NULL };
	static const char *const settings[] = { "user_version", "application_id", "page_size", "page_count", NULL };
	if (action == SQLITE_PRAGMA)
		return g_strv_contains(pragmas, name) || (!argument && g_strv_contains(settings, name)) ? SQLITE_OK
													: SQLITE_DENY;
	bool escapes = action == SQLITE_ATTACH || action == SQLITE_DETACH || action == SQLITE_TRANSACTION ||
		       action == SQLITE_SAVEPOINT;
	return escapes ? SQLITE_DENY : SQLITE_OK;
}

static char *blob_to_hex(struct span bytes)
{
	GString *hex = g_string_sized_new(2 * bytes.size);
	for (size_t i = 0; i < bytes.size; i++)
		g_string_append_printf(hex, "%02x", (unsigned char)bytes.data[i]);
	return g_string_free(hex, false);
}

static struct value take_value(struct sql_rows *rows, GPtrArray *texts)
{
	int type = sqlite3_column_type(rows->statement, rows->column);
	if (type == SQLITE_FLOAT)
		return (struct value){ VALUE_REAL, .real = sql_take_real(rows) };
	if (type == SQLITE_INTEGER || type == SQLITE_NULL)
		return (struct value){ type == SQLITE_NULL ? VALUE_NULL : VALUE_INTEGER,
				       .integer = sql_take_int(rows) };
	struct span bytes = sql_take_blob(rows);
	char *text = type == SQLITE_BLOB ? blob_to_hex(bytes) : name_from_bytes(bytes);
	g_ptr_array_add(texts, text);
	return (struct value){ VALUE_TEXT, .text = text };
}

static int send_rows(struct store *store, sqlite3_stmt *statement, struct row_sink *sink)
{
	size_t count = (size_t)sqlite3_column_count(statement);
	g_autoptr(GPtrArray) texts = g_ptr_array_new_with_free_func(g_free);
	for (size_t i = 0; i < count; i++)
		g_ptr_array_add(texts, name_from_bytes(span_of(sqlite3_column_name(statement, (int)i))));
	bool wants_more = sink->columns(sink, (const char *const *)texts->pdata, count);

	g_autofree struct value *values = g_new(struct value, count);
	int status = SQLITE_DONE;
	while (wants_more && (status = sqlite3_step(statement)) == SQLITE_ROW) {
		struct sql_rows rows = { store, statement, 0 };
		g_ptr_array_set_size(texts, 0);
		for (size_t i = 0; i < count; i++)
			values[i] = take_value(&rows, texts);
		wants_more = sink->row(sink, values);
	}
	return status;
}

static bool run_query(struct store *store, const char *sql, struct row_sink *sink, GError **error)
{
	g_autoptr(sqlite3_stmt) statement = NULL;
	g_autoptr(sqlite3_stmt) second = NULL;
	const char *rest = NULL;
	int status = sqlite3_prepare_v2(store->db, sql, -1, &statement, &rest);
	if (status == SQLITE_AUTH || (statement && !sqlite3_stmt_readonly(statement)))
		return gfx_fail(error, GFX_ERROR_USAGE,
				"query only reads; use `import` and `forget` to change the database");
	if (status != SQLITE_OK)
		return gfx_fail(error, GFX_ERROR_USAGE, "SQL: %s; `gfxreport query --help` lists the views",
				sqlite3_errmsg(store->db));
	if (!statement || sqlite3_prepare_v2(store->db, rest, -1, &second, NULL) != SQLITE_OK || second)
		return gfx_fail(error, GFX_ERROR_USAGE, "query takes exactly one SQL statement");
	status = send_rows(store, statement, sink);
	return status == SQLITE_DONE || status == SQLITE_ROW ||
	       gfx_fail(error, GFX_ERROR_DATABASE, "SQL: %s", sqlite3_errmsg(store->db));
}

bool store_query(struct store *store, const char *sql, struct row_sink *sink, GError **error)
{
	sqlite3_set_authorizer(store->db, authorize, NULL);
	bool is_done = run_query(store, sql, sink, error);
	sqlite3_set_authorizer(store->db, NULL, NULL);
	return is_done;
}

bool store_query_view(struct store *store, const char *view, const GPtrArray *runs, struct row_sink *sink,
		      GError **error)
{
	sqlite3_str *text = sqlite3_str_new(store->db);
	sqlite3_str_appendf(text, "SELECT * FROM \"%w\" WHERE run IN (", view);
	for (guint i = 0; i < runs->len; i++)
		sqlite3_str_appendf(text, "%s%Q", i ? "," : "", (const char *)runs->pdata[i]);
	sqlite3_str_appendall(text, ")");
	char *sql = sqlite3_str_finish(text);
	bool is_done = run_query(store, sql, sink, error);
	sqlite3_free(sql);
	return is_done;
}
