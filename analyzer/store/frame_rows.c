/*
 * Rows are only ever appended, under the next rowid, so pages fill completely and no key is compared. What is left of
 * SQLite's work is paid per value, so a statement asks only for the columns that its frames have.
 * It still names them all, in the table's order and without the id, which spares SQLite a copy of each value.
 */
#include "analyzer/store/frame_rows.h"

#include "analyzer/store/frame_feed.h"
#include "analyzer/store/sql.h"

enum {
	MAX_COLUMN_SETS = 64, /* real captures have a dozen; past this, every column is written */
};

static const char *const judged_columns[] = { "copy_table_id", "line_offset", "verdict", "duration_ns" };

/* The statements that read and write one subset of a kind's columns. */
struct column_set {
	const struct frame_kind *kind;
	uint64_t columns; /* a bit for each */
	const char *insert;
	const char *select;
	const char *delete;
};

static uint64_t all_columns(const struct frame_kind *kind)
{
	return ((UINT64_C(1) << kind->cell_count) - 1) |
	       ((UINT64_C(1) << FRAME_COLUMN_COUNT) - (UINT64_C(1) << MAX_CELLS));
}

G_GNUC_PRINTF(1, 2) static const char *intern_printf(const char *format, ...)
{
	va_list arguments;
	va_start(arguments, format);
	g_autofree char *text = g_strdup_vprintf(format, arguments);
	va_end(arguments);
	return g_intern_string(text);
}

static struct column_set column_set_new(const struct frame_kind *kind, uint64_t columns)
{
	g_autoptr(GString) names = g_string_new(NULL);
	g_autoptr(GString) sources = g_string_new(NULL);
	for (int column = 0; column < FRAME_COLUMN_COUNT; column++) {
		if (!(all_columns(kind) >> column & 1))
			continue;
		const char *name = column < MAX_CELLS ? kind->cells[column].column : judged_columns[column - MAX_CELLS];
		g_string_append_printf(names, "%s%s", names->len ? ", " : "", name);
		g_string_append(sources, sources->len ? ", " : "");
		if (columns >> column & 1)
			g_string_append_printf(sources, "c%d", column);
		else
			g_string_append(sources, "NULL");
	}
	return (struct column_set){
		.kind = kind,
		.columns = columns,
		/* Any failure ends the import, and OR FAIL spares the journal that could undo one statement. */
		.insert = intern_printf("INSERT OR FAIL INTO %s (%s) SELECT %s FROM frame_feed(?)", kind->table,
					names->str, sources->str),
		.select = intern_printf("SELECT %s FROM %s WHERE id" SQL_IN_RANGE " ORDER BY id", names->str,
					kind->table),
		.delete = intern_printf("DELETE FROM %s WHERE id" SQL_IN_RANGE, kind->table),
	};
}

static struct column_set column_set_of(const struct frame_kind *kind, uint64_t columns)
{
	static GArray *sets;
	if (!sets)
		sets = g_array_new(false, false, sizeof(struct column_set));
	FOR_EACH(const struct column_set, set, sets)
		if (set->kind == kind && set->columns == columns)
			return *set;
	if (sets->len >= MAX_COLUMN_SETS && columns != all_columns(kind))
		return column_set_of(kind, all_columns(kind));
	struct column_set set = column_set_new(kind, columns);
	g_array_append_val(sets, set);
	return set;
}

static uint64_t known_columns(const struct frame_kind *kind, const struct frame *frames, size_t count)
{
	uint64_t columns = all_columns(kind);
	for (int cell = 0; cell < kind->cell_count; cell++) {
		size_t i = 0;
		while (i < count && !is_known(frames[i].cells[cell]))
			i++;
		if (i == count)
			columns &= ~(UINT64_C(1) << cell);
	}
	size_t own_copies = 0;
	while (own_copies < count && frames[own_copies].copy_dump_id == frames[own_copies].dump_id)
		own_copies++;
	return own_copies == count ? columns & ~(UINT64_C(1) << COLUMN_COPY_DUMP_ID) : columns;
}

struct id_range store_add_rows(struct store *store, const struct frame_kind *kind, const struct frame *frames,
			       size_t count)
{
	struct column_set set = column_set_of(kind, known_columns(kind, frames, count));
	struct frame_feed feed = { kind, frames, count };
	AUTO_CLEAR(sql_rows) rows = { store, sql_statement(store, set.insert), 0 };
	if (rows.statement && frame_feed_bind(rows.statement, 1, &feed) != SQLITE_OK)
		sql_fail(store);
	sql_next(&rows);
	return (struct id_range){ sqlite3_last_insert_rowid(store->db) + 1 - (int64_t)count, (int64_t)count };
}

void store_delete_rows(struct store *store, const struct frame_kind *kind, struct id_range rows)
{
	sql_run(store, column_set_of(kind, all_columns(kind)).delete, SQL_RANGE_ARGS(rows));
}

void store_load_rows(struct store *store, const struct frame_kind *kind, const struct chunk *chunk, GArray *frames)
{
	AUTO_CLEAR(sql_rows) rows =
		sql_query(store, column_set_of(kind, all_columns(kind)).select, SQL_RANGE_ARGS(chunk->rows));
	while (sql_next(&rows)) {
		struct frame frame;
		frame_init(&frame);
		for (int cell = 0; cell < kind->cell_count; cell++) {
			int64_t value = sql_take_int(&rows);
			bool is_offset = kind->cells[cell].is_time && is_known(value);
			frame.cells[cell] = is_offset ? wrapping_add(value, frame.cells[CELL_ORDER]) : value;
		}
		frame.dump_id = chunk->dump_id;
		frame.copy_dump_id = known_or(sql_take_int(&rows), frame.dump_id);
		frame.line_offset = (int32_t)sql_take_int(&rows);
		frame.verdict = (enum frame_verdict)sql_take_int(&rows);
		frame.duration_ns = sql_take_int(&rows);
		g_array_append_val(frames, frame);
	}
}
