#include "analyzer/store/frame_feed.h"

#define FEED_NAME "frame_feed"

struct cursor {
	sqlite3_vtab_cursor base;
	struct frame_feed left;
};

static int connect_feed(sqlite3 *db, G_GNUC_UNUSED void *context, G_GNUC_UNUSED int argc,
			G_GNUC_UNUSED const char *const *argv, sqlite3_vtab **table, G_GNUC_UNUSED char **message)
{
	g_autoptr(GString) sql = g_string_new("CREATE TABLE x (");
	for (int column = 0; column < FRAME_COLUMN_COUNT; column++)
		g_string_append_printf(sql, "c%d, ", column);
	int status = sqlite3_declare_vtab(db, g_string_append(sql, "feed HIDDEN)")->str);
	*table = status == SQLITE_OK ? g_new0(sqlite3_vtab, 1) : NULL;
	return status;
}

static int disconnect_feed(sqlite3_vtab *table)
{
	g_free(table);
	return SQLITE_OK;
}

static int ask_for_feed(G_GNUC_UNUSED sqlite3_vtab *table, sqlite3_index_info *plan)
{
	if (plan->nConstraint != 1 || !plan->aConstraint[0].usable)
		return SQLITE_CONSTRAINT;
	plan->aConstraintUsage[0].argvIndex = 1;
	plan->aConstraintUsage[0].omit = true;
	return SQLITE_OK;
}

static int open_cursor(G_GNUC_UNUSED sqlite3_vtab *table, sqlite3_vtab_cursor **cursor)
{
	*cursor = g_malloc0(sizeof(struct cursor));
	return SQLITE_OK;
}

static int close_cursor(sqlite3_vtab_cursor *cursor)
{
	g_free(cursor);
	return SQLITE_OK;
}

static int start(sqlite3_vtab_cursor *cursor, G_GNUC_UNUSED int plan, G_GNUC_UNUSED const char *plan_text, int argc,
		 sqlite3_value **argv)
{
	const struct frame_feed *feed = argc ? sqlite3_value_pointer(argv[0], FEED_NAME) : NULL;
	((struct cursor *)cursor)->left = feed ? *feed : (struct frame_feed){ 0 };
	return SQLITE_OK;
}

static int advance(sqlite3_vtab_cursor *cursor)
{
	((struct cursor *)cursor)->left.frames++;
	((struct cursor *)cursor)->left.count--;
	return SQLITE_OK;
}

static int is_at_end(sqlite3_vtab_cursor *cursor)
{
	return !((struct cursor *)cursor)->left.count;
}

static int64_t stored_value(const struct frame_kind *kind, const struct frame *frame, int column)
{
	if (column < MAX_CELLS) {
		int64_t value = frame->cells[column];
		return is_known(value) && kind->cells[column].is_time ? wrapping_sub(value, frame->cells[CELL_ORDER])
								      : value;
	}
	if (column == COLUMN_COPY_DUMP_ID)
		return frame->copy_dump_id == frame->dump_id ? UNKNOWN : frame->copy_dump_id;
	if (column == COLUMN_LINE_OFFSET)
		return frame->line_offset;
	return column == COLUMN_VERDICT ? frame->verdict : frame->duration_ns;
}

/* A column without a result is NULL. */
static int give_column(sqlite3_vtab_cursor *cursor, sqlite3_context *result, int column)
{
	const struct frame_feed *left = &((struct cursor *)cursor)->left;
	int64_t value = stored_value(left->kind, left->frames, column);
	if (is_known(value))
		sqlite3_result_int64(result, value);
	return SQLITE_OK;
}

static int give_rowid(sqlite3_vtab_cursor *cursor, sqlite3_int64 *rowid)
{
	*rowid = (sqlite3_int64)((struct cursor *)cursor)->left.count;
	return SQLITE_OK;
}

int frame_feed_register(sqlite3 *db)
{
	static const sqlite3_module module = {
		.xConnect = connect_feed,
		.xBestIndex = ask_for_feed,
		.xDisconnect = disconnect_feed,
		.xOpen = open_cursor,
		.xClose = close_cursor,
		.xFilter = start,
		.xNext = advance,
		.xEof = is_at_end,
		.xColumn = give_column,
		.xRowid = give_rowid,
	};
	return sqlite3_create_module(db, FEED_NAME, &module, NULL);
}

int frame_feed_bind(sqlite3_stmt *statement, int index, struct frame_feed *feed)
{
	return sqlite3_bind_pointer(statement, index, feed, FEED_NAME, NULL);
}
