#include "analyzer/store/frames.h"

#include "analyzer/base/pack.h"
#include "analyzer/store/frame_rows.h"
#include "analyzer/store/sql.h"

#define CHUNK_KEYS \
	"table_id, first_order, first_tiebreak, last_order, last_tiebreak, first_row_id, row_count, unfinished_rows"

void store_add_chunk(struct store *store, int64_t track_id, const struct chunk *chunk)
{
	g_autoptr(GString) state = g_string_sized_new(64);
	for (size_t i = 0; i < G_N_ELEMENTS(chunk->state.values); i++)
		pack_signed(state, chunk->state.values[i]);
	sql_run(store,
		"INSERT INTO chunk_records (track_id, " CHUNK_KEYS
		", state, profile, timings) VALUES (?,?,?,?,?,?,?,?,?,?,?,?)",
		SQL_ARGS(sql_int(track_id), sql_int(chunk->dump_id), sql_int(chunk->keys.first.order),
			 sql_int(chunk->keys.first.tiebreak), sql_int(chunk->keys.last.order),
			 sql_int(chunk->keys.last.tiebreak), sql_int(chunk->rows.first_id), sql_int(chunk->rows.count),
			 sql_int(chunk->unfinished_rows), sql_blob(span_of_string(state)), sql_blob(chunk->profile),
			 sql_blob(chunk->timings)));
}

void store_delete_chunk(struct store *store, int64_t track_id, struct frame_key first)
{
	sql_run(store, "DELETE FROM chunk_records WHERE track_id = ? AND first_order = ? AND first_tiebreak = ?",
		SQL_ARGS(sql_int(track_id), sql_int(first.order), sql_int(first.tiebreak)));
}

static bool next_chunk(struct sql_rows *rows, struct chunk *chunk)
{
	if (!sql_next(rows))
		return false;
	*chunk = (struct chunk){ .dump_id = sql_take_int(rows) };
	chunk->keys.first.order = sql_take_int(rows);
	chunk->keys.first.tiebreak = sql_take_int(rows);
	chunk->keys.last.order = sql_take_int(rows);
	chunk->keys.last.tiebreak = sql_take_int(rows);
	chunk->rows.first_id = sql_take_int(rows);
	chunk->rows.count = sql_take_int(rows);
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
		"SELECT " CHUNK_KEYS ", state FROM chunk_records WHERE track_id = ? AND"
		" (first_order, first_tiebreak) <= (?, ?) ORDER BY first_order DESC, first_tiebreak DESC LIMIT 1",
		track_id, key, chunk);
}

bool store_find_chunk_after(struct store *store, int64_t track_id, struct frame_key key, struct chunk *chunk)
{
	return find_chunk(store,
			  "SELECT " CHUNK_KEYS ", state FROM chunk_records WHERE track_id = ? AND"
			  " (first_order, first_tiebreak) > (?, ?) ORDER BY first_order, first_tiebreak LIMIT 1",
			  track_id, key, chunk);
}

/* Removes the frames outside `keys` from the part of the array that starts at `first`. */
static void trim_frames(GArray *frames, guint first, struct key_range keys)
{
	const struct frame *all = (void *)frames->data;
	guint end = frames->len;
	while (end > first && frame_key_compare(frame_key_of(&all[end - 1]), keys.last) > 0)
		end--;
	guint start = first;
	while (start < end && frame_key_compare(frame_key_of(&all[start]), keys.first) < 0)
		start++;
	g_array_set_size(frames, end);
	if (start > first)
		g_array_remove_range(frames, first, start - first);
}

void store_load_frames(struct store *store, const struct track *track, struct key_range keys, size_t limit,
		       GArray *frames)
{
	guint first = frames->len;
	struct chunk chunk;
	bool has_chunk = store_find_chunk_at_or_before(store, track->id, keys.first, &chunk) ||
			 store_find_chunk_after(store, track->id, keys.first, &chunk);
	while (has_chunk && frame_key_compare(chunk.keys.first, keys.last) <= 0) {
		store_load_rows(store, track->kind, &chunk, frames);
		trim_frames(frames, first, keys);
		has_chunk = frames->len - first < limit && frame_key_compare(chunk.keys.last, keys.last) < 0 &&
			    store_find_chunk_after(store, track->id, chunk.keys.first, &chunk);
	}
	g_array_set_size(frames, first + (guint)MIN(frames->len - first, limit));
}

void store_fetch_timings(struct store *store, int64_t track_id, struct frame_key first, GString *timings)
{
	AUTO_CLEAR(sql_rows) rows = sql_query(
		store,
		"SELECT timings FROM chunk_records WHERE track_id = ? AND first_order = ? AND first_tiebreak = ?",
		SQL_ARGS(sql_int(track_id), sql_int(first.order), sql_int(first.tiebreak)));
	struct span fetched = sql_next(&rows) ? sql_take_blob(&rows) : span_of("");
	g_string_truncate(timings, 0);
	g_string_append_len(timings, fetched.data, (gssize)fetched.size);
}

void store_each_chunk(struct store *store, struct id_range track_ids, chunk_visitor *visit, void *context)
{
	AUTO_CLEAR(sql_rows) rows =
		sql_query(store,
			  "SELECT " CHUNK_KEYS ", profile, timings FROM chunk_records"
			  " WHERE track_id" SQL_IN_RANGE " ORDER BY track_id, first_order, first_tiebreak",
			  SQL_RANGE_ARGS(track_ids));
	for (struct chunk chunk; next_chunk(&rows, &chunk);) {
		chunk.profile = sql_take_blob(&rows);
		chunk.timings = sql_take_blob(&rows);
		visit(&chunk, context);
	}
}
