/*
 * Rows are only ever appended, under the next rowid, so pages fill completely and no key is compared. What is left of
 * SQLite's work is paid per statement and per bound value: hence many rows to a statement, and no absent columns.
 */
#include "analyzer/store/frame_rows.h"

#include "analyzer/store/sql.h"

/* The columns of a row are its kind's cells, and these. */
enum {
	COLUMN_COPY_TABLE_ID = MAX_CELLS,
	COLUMN_LINE_OFFSET,
	COLUMN_VERDICT,
	COLUMN_DURATION,
	COLUMN_COUNT,
	MAX_COLUMN_SETS = 64, /* real captures have a dozen; past this, every column is bound */
};

static const char *const judged_columns[] = { "copy_table_id", "line_offset", "verdict", "duration_ns" };

static const size_t rows_per_insert[] = { 30, 5, 1 }; /* the first divides a full dump */

/* The statements for some of a kind's columns. */
struct column_set {
	const struct frame_kind *kind;
	uint64_t columns; /* a bit for each */
	const char *inserts[G_N_ELEMENTS(rows_per_insert)];
	const char *select;
	const char *delete;
};

static uint64_t all_columns(const struct frame_kind *kind)
{
	return ((UINT64_C(1) << kind->cell_count) - 1) | ((UINT64_C(1) << COLUMN_COUNT) - (UINT64_C(1) << MAX_CELLS));
}

static const char *intern_and_free(char *text)
{
	g_autofree char *owned = text;
	return g_intern_string(owned);
}

static struct column_set column_set_new(const struct frame_kind *kind, uint64_t columns)
{
	g_autoptr(GString) names = g_string_new(NULL);
	for (int column = 0; column < COLUMN_COUNT; column++)
		if (columns >> column & 1)
			g_string_append_printf(names, "%s%s", names->len ? ", " : "",
					       column < MAX_CELLS ? kind->cells[column].column
								  : judged_columns[column - MAX_CELLS]);
	struct column_set set = {
		.kind = kind,
		.columns = columns,
		.select = intern_and_free(g_strdup_printf("SELECT %s FROM %s WHERE id >= ?1 AND id < ?1 + ?2 ORDER BY id",
							  names->str, kind->table)),
		.delete = intern_and_free(g_strdup_printf("DELETE FROM %s WHERE id >= ?1 AND id < ?1 + ?2", kind->table)),
	};
	for (size_t i = 0; i < G_N_ELEMENTS(rows_per_insert); i++) {
		/* Any failure ends the import, and OR FAIL spares the journal that could undo one statement. */
		g_autoptr(GString) sql = g_string_new(NULL);
		g_string_printf(sql, "INSERT OR FAIL INTO %s (%s) VALUES ", kind->table, names->str);
		for (size_t row = 0; row < rows_per_insert[i]; row++) {
			g_string_append(sql, row ? ",(" : "(");
			sql_append_placeholders(sql, (size_t)__builtin_popcountll(columns));
			g_string_append_c(sql, ')');
		}
		set.inserts[i] = g_intern_string(sql->str);
	}
	return set;
}

static struct column_set column_set_of(const struct frame_kind *kind, uint64_t columns)
{
	static GArray *sets;
	if (!sets)
		sets = g_array_new(false, false, sizeof(struct column_set));
	for (guint i = 0; i < sets->len; i++) {
		const struct column_set *set = &g_array_index(sets, struct column_set, i);
		if (set->kind == kind && set->columns == columns)
			return *set;
	}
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
	return columns;
}

static inline void bind_integer(sqlite3_stmt *statement, int index, int64_t value)
{
	if (is_known(value))
		sqlite3_bind_int64(statement, index, value);
	else
		sqlite3_bind_null(statement, index);
}

static void insert_rows(struct store *store, const struct column_set *set, size_t size_index, const struct frame *frames)
{
	AUTO_CLEAR(sql_rows) rows = { store, sql_statement(store, set->inserts[size_index]), 0 };
	sqlite3_stmt *statement = rows.statement;
	const struct cell_info *infos = set->kind->cells;
	uint64_t cells = set->columns & ((UINT64_C(1) << MAX_CELLS) - 1);
	int index = 0;
	for (const struct frame *frame = frames; statement && frame < frames + rows_per_insert[size_index]; frame++) {
		for (uint64_t left = cells; left; left &= left - 1) {
			int cell = __builtin_ctzll(left);
			int64_t value = frame->cells[cell];
			bool is_offset = infos[cell].is_time && is_known(value);
			bind_integer(statement, ++index, is_offset ? wrapping_sub(value, frame->cells[CELL_ORDER]) : value);
		}
		bind_integer(statement, ++index, frame->copy_table_id == frame->table_id ? UNKNOWN : frame->copy_table_id);
		bind_integer(statement, ++index, frame->line_offset);
		bind_integer(statement, ++index, frame->verdict);
		bind_integer(statement, ++index, frame->duration_ns);
	}
	sql_next(&rows);
}

struct row_range store_add_rows(struct store *store, const struct frame_kind *kind, const struct frame *frames,
				size_t count)
{
	struct column_set set = column_set_of(kind, known_columns(kind, frames, count));
	size_t done = 0;
	for (size_t i = 0; i < G_N_ELEMENTS(rows_per_insert); i++)
		for (; count - done >= rows_per_insert[i]; done += rows_per_insert[i])
			insert_rows(store, &set, i, frames + done);
	return (struct row_range){ sqlite3_last_insert_rowid(store->db) + 1 - (int64_t)count, (int64_t)count };
}

void store_delete_rows(struct store *store, const struct frame_kind *kind, struct row_range rows)
{
	sql_run(store, column_set_of(kind, all_columns(kind)).delete, SQL_ARGS(sql_int(rows.first_id), sql_int(rows.count)));
}

void store_load_rows(struct store *store, const struct frame_kind *kind, const struct chunk *chunk, GArray *frames)
{
	AUTO_CLEAR(sql_rows) rows = sql_query(store, column_set_of(kind, all_columns(kind)).select,
					      SQL_ARGS(sql_int(chunk->rows.first_id), sql_int(chunk->rows.count)));
	while (sql_next(&rows)) {
		struct frame frame;
		frame_init(&frame);
		for (int cell = 0; cell < kind->cell_count; cell++) {
			int64_t value = sql_take_int(&rows);
			bool is_offset = kind->cells[cell].is_time && is_known(value);
			frame.cells[cell] = is_offset ? wrapping_add(value, frame.cells[CELL_ORDER]) : value;
		}
		frame.table_id = chunk->table_id;
		frame.copy_table_id = known_or(sql_take_int(&rows), frame.table_id);
		frame.line_offset = (int32_t)sql_take_int(&rows);
		frame.verdict = (enum frame_verdict)sql_take_int(&rows);
		frame.duration_ns = sql_take_int(&rows);
		g_array_append_val(frames, frame);
	}
}
