#include "analyzer/store/frames.h"

#include "analyzer/base/pack.h"
#include "analyzer/store/sql.h"

#define JUDGED_COLUMNS "table_id, copy_table_id, line_offset, verdict, duration_ns"
#define CHUNK_KEYS "table_id, first_order, first_tiebreak, last_order, last_tiebreak, unfinished_rows"

enum {
	JUDGED_COLUMN_COUNT = 5,
	ROWS_PER_INSERT = 30, /* divides a full dump */
	MAX_KINDS = 16,
};

struct kind_sql {
	const char *insert_one;
	const char *insert_many;
	const char *select;
	const char *delete;
};

static const char *insert_sql(const struct frame_kind *kind, const char *columns, int row_count)
{
	g_autoptr(GString) sql = g_string_new(NULL);
	g_string_printf(sql, "REPLACE INTO %s (track_id, %s) VALUES ", kind->table, columns);
	for (int row = 0; row < row_count; row++) {
		g_string_append(sql, row ? ",(?1," : "(?1,");
		sql_append_placeholders(sql, (size_t)kind->cell_count + JUDGED_COLUMN_COUNT);
		g_string_append_c(sql, ')');
	}
	return g_intern_string(sql->str);
}

static const struct kind_sql *sql_of_kind(const struct frame_kind *kind)
{
	static struct kind_sql all[MAX_KINDS];
	size_t index = 0;
	while (frame_kinds[index] != kind)
		index++;
	g_assert(index < MAX_KINDS);
	struct kind_sql *sql = &all[index];
	if (sql->select)
		return sql;

	g_autoptr(GString) columns = g_string_new(NULL);
	for (int cell = 0; cell < kind->cell_count; cell++)
		g_string_append_printf(columns, "%s, ", kind->cells[cell].column);
	g_string_append(columns, JUDGED_COLUMNS);
	g_autofree char *key =
		g_strdup_printf("%s, %s", kind->cells[CELL_ORDER].column, kind->cells[CELL_TIEBREAK].column);
	g_autofree char *select = g_strdup_printf(
		"SELECT %s FROM %s WHERE track_id = ? AND (%s) >= (?, ?) AND (%s) <= (?, ?) ORDER BY %s LIMIT ?",
		columns->str, kind->table, key, key, key);
	g_autofree char *delete =
		g_strdup_printf("DELETE FROM %s WHERE track_id = ? AND (%s) = (?, ?)", kind->table, key);
	*sql = (struct kind_sql){ insert_sql(kind, columns->str, 1), insert_sql(kind, columns->str, ROWS_PER_INSERT),
				  g_intern_string(select), g_intern_string(delete) };
	return sql;
}

static int64_t stored_cell(const struct frame_kind *kind, int cell, int64_t value, int64_t order)
{
	return kind->cells[cell].is_time && is_known(value) ? wrapping_sub(value, order) : value;
}

static struct sql_value stored_tiebreak(const struct frame_kind *kind, struct frame_key key)
{
	return sql_int(stored_cell(kind, CELL_TIEBREAK, key.tiebreak, key.order));
}

static void bind_integer(sqlite3_stmt *statement, int *index, int64_t value)
{
	if (is_known(value))
		sqlite3_bind_int64(statement, ++*index, value);
	else
		sqlite3_bind_null(statement, ++*index);
}

static void insert_frames(struct store *store, const char *sql, const struct track *track, const struct frame *frames,
			  size_t count)
{
	AUTO_CLEAR(sql_rows) rows = { store, sql_statement(store, sql), 0 };
	if (!rows.statement)
		return;
	int index = 0;
	bind_integer(rows.statement, &index, track->id);
	for (const struct frame *frame = frames; frame < frames + count; frame++) {
		for (int cell = 0; cell < track->kind->cell_count; cell++)
			bind_integer(rows.statement, &index,
				     stored_cell(track->kind, cell, frame->cells[cell], frame->cells[CELL_ORDER]));
		bind_integer(rows.statement, &index, frame->table_id);
		bind_integer(rows.statement, &index,
			     frame->copy_table_id == frame->table_id ? UNKNOWN : frame->copy_table_id);
		bind_integer(rows.statement, &index, frame->line_offset);
		bind_integer(rows.statement, &index, frame->verdict);
		bind_integer(rows.statement, &index, frame->duration_ns);
	}
	sql_next(&rows);
}

void store_put_frames(struct store *store, const struct track *track, const struct frame *frames, size_t count)
{
	const struct kind_sql *sql = sql_of_kind(track->kind);
	size_t done = 0;
	for (; count - done >= ROWS_PER_INSERT; done += ROWS_PER_INSERT)
		insert_frames(store, sql->insert_many, track, frames + done, ROWS_PER_INSERT);
	for (; done < count; done++)
		insert_frames(store, sql->insert_one, track, frames + done, 1);
}

void store_delete_frame(struct store *store, const struct track *track, struct frame_key key)
{
	sql_run(store, sql_of_kind(track->kind)->delete,
		SQL_ARGS(sql_int(track->id), sql_int(key.order), stored_tiebreak(track->kind, key)));
}

void store_load_frames(struct store *store, const struct track *track, struct key_range keys, size_t limit,
		       GArray *frames)
{
	const struct frame_kind *kind = track->kind;
	AUTO_CLEAR(sql_rows) rows =
		sql_query(store, sql_of_kind(kind)->select,
			  SQL_ARGS(sql_int(track->id), sql_int(keys.first.order), stored_tiebreak(kind, keys.first),
				   sql_int(keys.last.order), stored_tiebreak(kind, keys.last),
				   sql_int((int64_t)MIN(limit, INT64_MAX))));
	while (sql_next(&rows)) {
		struct frame frame;
		frame_init(&frame);
		for (int cell = 0; cell < kind->cell_count; cell++) {
			int64_t value = sql_take_int(&rows);
			bool is_offset = kind->cells[cell].is_time && is_known(value);
			frame.cells[cell] = is_offset ? wrapping_add(value, frame.cells[CELL_ORDER]) : value;
		}
		frame.table_id = sql_take_int(&rows);
		frame.copy_table_id = known_or(sql_take_int(&rows), frame.table_id);
		frame.line_offset = (int32_t)sql_take_int(&rows);
		frame.verdict = (enum frame_verdict)sql_take_int(&rows);
		frame.duration_ns = sql_take_int(&rows);
		g_array_append_val(frames, frame);
	}
}

void store_add_chunk(struct store *store, int64_t track_id, const struct chunk *chunk)
{
	g_autoptr(GString) state = g_string_sized_new(64);
	for (size_t i = 0; i < G_N_ELEMENTS(chunk->state.values); i++)
		pack_signed(state, chunk->state.values[i]);
	sql_run(store,
		"INSERT INTO chunk_cache (track_id, " CHUNK_KEYS
		", state, profile, timings) VALUES (?,?,?,?,?,?,?,?,?,?)",
		SQL_ARGS(sql_int(track_id), sql_int(chunk->table_id), sql_int(chunk->keys.first.order),
			 sql_int(chunk->keys.first.tiebreak), sql_int(chunk->keys.last.order),
			 sql_int(chunk->keys.last.tiebreak), sql_int(chunk->unfinished_rows),
			 sql_blob(span_of_string(state)), sql_blob(chunk->profile), sql_blob(chunk->timings)));
}

void store_delete_chunk(struct store *store, int64_t track_id, struct frame_key first)
{
	sql_run(store, "DELETE FROM chunk_cache WHERE track_id = ? AND first_order = ? AND first_tiebreak = ?",
		SQL_ARGS(sql_int(track_id), sql_int(first.order), sql_int(first.tiebreak)));
}

static bool next_chunk(struct sql_rows *rows, struct chunk *chunk)
{
	if (!sql_next(rows))
		return false;
	*chunk = (struct chunk){ .table_id = sql_take_int(rows) };
	chunk->keys.first.order = sql_take_int(rows);
	chunk->keys.first.tiebreak = sql_take_int(rows);
	chunk->keys.last.order = sql_take_int(rows);
	chunk->keys.last.tiebreak = sql_take_int(rows);
	chunk->unfinished_rows = sql_take_int(rows);
	return true;
}

static bool find_chunk(struct store *store, const char *sql, int64_t track_id, struct frame_key key,
		       struct chunk *chunk)
{
	AUTO_CLEAR(sql_rows) rows =
		sql_query(store, sql, SQL_ARGS(sql_int(track_id), sql_int(key.order), sql_int(key.tiebreak)));
	if (!next_chunk(&rows, chunk))
		return false;
	struct span state = sql_take_blob(&rows);
	for (size_t i = 0; i < G_N_ELEMENTS(chunk->state.values); i++)
		chunk->state.values[i] = unpack_signed(&state);
	return true;
}

bool store_find_chunk_at_or_before(struct store *store, int64_t track_id, struct frame_key key, struct chunk *chunk)
{
	return find_chunk(
		store,
		"SELECT " CHUNK_KEYS ", state FROM chunk_cache WHERE track_id = ? AND"
		" (first_order, first_tiebreak) <= (?, ?) ORDER BY first_order DESC, first_tiebreak DESC LIMIT 1",
		track_id, key, chunk);
}

bool store_find_chunk_after(struct store *store, int64_t track_id, struct frame_key key, struct chunk *chunk)
{
	return find_chunk(store,
			  "SELECT " CHUNK_KEYS ", state FROM chunk_cache WHERE track_id = ? AND"
			  " (first_order, first_tiebreak) > (?, ?) ORDER BY first_order, first_tiebreak LIMIT 1",
			  track_id, key, chunk);
}

void store_each_chunk(struct store *store, int64_t track_id, chunk_visitor *visit, void *context)
{
	AUTO_CLEAR(sql_rows) rows =
		sql_query(store,
			  "SELECT " CHUNK_KEYS
			  ", profile, timings FROM chunk_cache WHERE track_id = ? ORDER BY first_order, first_tiebreak",
			  SQL_ARGS(sql_int(track_id)));
	for (struct chunk chunk; next_chunk(&rows, &chunk);) {
		chunk.profile = sql_take_blob(&rows);
		chunk.timings = sql_take_blob(&rows);
		visit(&chunk, context);
	}
}
