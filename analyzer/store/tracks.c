#include "analyzer/store/tracks.h"

#include "analyzer/base/pack.h"
#include "analyzer/store/frame_rows.h"
#include "analyzer/store/sql.h"

#define SELECT_TRACKS \
	"SELECT id, kind, is_positional, package, process, pid, window_name, window_id, plan FROM track_records"
#define SELECT_DUMPS \
	"SELECT t.id, track_id, origin_id, line, time_ns, period, summary_id, process_summary_id, printed_frames," \
	" row_count, finished_rows, lost_frames, first_order, first_tiebreak, last_order, last_tiebreak" \
	" FROM table_records t"
#define DUMP_FILES \
	"table_records t CROSS JOIN origin_records o ON o.id = t.origin_id" \
	" CROSS JOIN file_records f ON f.id = o.file_id"

static struct frame_key take_key(struct sql_rows *rows)
{
	struct frame_key key = { .order = sql_take_int(rows) };
	key.tiebreak = sql_take_int(rows);
	return key;
}

static bool next_track(struct sql_rows *rows, GStringChunk *strings, struct track *track)
{
	while (sql_next(rows)) {
		track->id = sql_take_int(rows);
		track->kind = frame_kind_named(sql_take_text(rows));
		track->is_positional = sql_take_int(rows);
		track->subject.package = sql_take_name(rows, strings);
		track->subject.process = sql_take_name(rows, strings);
		track->subject.pid = sql_take_int(rows);
		track->subject.window_name = sql_take_name(rows, strings);
		track->subject.window_id = sql_take_name(rows, strings);
		track_unpack_plan(track, sql_take_blob(rows));
		if (track->kind)
			return true;
	}
	return false;
}

bool store_find_track(struct store *store, int64_t run_id, uint64_t identity, GStringChunk *strings,
		      struct track *track)
{
	AUTO_CLEAR(sql_rows) rows = sql_query(store, SELECT_TRACKS " WHERE run_id = ? AND identity = ?",
					      SQL_ARGS(sql_int(run_id), sql_int((int64_t)identity)));
	return next_track(&rows, strings, track);
}

bool store_fetch_track(struct store *store, int64_t id, GStringChunk *strings, struct track *track)
{
	AUTO_CLEAR(sql_rows) rows = sql_query(store, SELECT_TRACKS " WHERE id = ?", SQL_ARGS(sql_int(id)));
	return next_track(&rows, strings, track);
}

void store_load_tracks(struct store *store, struct id_range ids, GStringChunk *strings, GArray *tracks)
{
	AUTO_CLEAR(sql_rows) rows = sql_query(store, SELECT_TRACKS " WHERE id" SQL_IN_RANGE, SQL_RANGE_ARGS(ids));
	for (struct track track; next_track(&rows, strings, &track);)
		g_array_append_val(tracks, track);
}

GArray *store_track_ids_of_run(struct store *store, int64_t run_id)
{
	return sql_integers(store, "SELECT id FROM track_records WHERE run_id = ?", SQL_ARGS(sql_int(run_id)));
}

GArray *store_track_ids_of_kind(struct store *store, const struct frame_kind *kind)
{
	return sql_integers(store, "SELECT id FROM track_records WHERE kind = ?", SQL_ARGS(sql_text(kind->name)));
}

GArray *store_track_ids_of_file(struct store *store, int64_t file_id)
{
	return sql_integers(store,
			    "SELECT DISTINCT track_id FROM origin_records o JOIN table_records ON origin_id = o.id"
			    " WHERE file_id = ?",
			    SQL_ARGS(sql_int(file_id)));
}

void store_add_track(struct store *store, int64_t run_id, uint64_t identity, struct track *track)
{
	const struct subject *subject = &track->subject;
	track->id = sql_insert(store, "INSERT INTO track_records VALUES (NULL,?,?,?,?,?,?,?,?,?,NULL)",
			       SQL_ARGS(sql_int(run_id), sql_int((int64_t)identity), sql_text(track->kind->name),
					sql_int(track->is_positional), sql_text(subject->package),
					sql_text(subject->process), sql_int(subject->pid),
					sql_text(subject->window_name), sql_text(subject->window_id)));
}

/* The identities of one window's tracks differ only in their lowest 16 bits, so the index finds them together. */
#define NEAR_IDENTITY(identity) " BETWEEN " identity " & ~0xffff AND " identity " | 0xffff"

void store_add_track_beside(struct store *store, struct track *track)
{
	/* The highest id mostly gives low bits that are free. If none are, the boots have to share the track. */
	for (int attempt = 0; attempt <= 0xffff && store_check(store, NULL); attempt++) {
		int64_t id = sql_insert(
			store,
			"INSERT OR IGNORE INTO track_records SELECT NULL, run_id,"
			" (identity & ~0xffff) | (((SELECT max(id) FROM track_records) + ?) & 0xffff),"
			" kind, is_positional,"
			" package, process, pid, window_name, window_id, plan FROM track_records WHERE id = ?",
			SQL_ARGS(sql_int(attempt), sql_int(track->id)));
		if (sqlite3_changes(store->db)) {
			track->id = id;
			return;
		}
	}
}

void store_load_tracks_of_window(struct store *store, int64_t track_id, GStringChunk *strings, GArray *tracks)
{
	/* clang-format off */
	AUTO_CLEAR(sql_rows) rows = sql_query(store,
		SELECT_TRACKS " WHERE id IN (SELECT o.id FROM track_records k CROSS JOIN track_records o WHERE k.id = ?"
		" AND o.run_id = k.run_id AND o.identity" NEAR_IDENTITY("k.identity")
		" AND (o.kind, o.package, o.process, o.pid, o.window_name, o.window_id) IS"
		" (k.kind, k.package, k.process, k.pid, k.window_name, k.window_id)) ORDER BY id",
		SQL_ARGS(sql_int(track_id)));
	/* clang-format on */
	for (struct track track; next_track(&rows, strings, &track);)
		g_array_append_val(tracks, track);
}

bool store_window_has_several_tracks(struct store *store, int64_t run_id, uint64_t identity)
{
	return is_known(sql_scalar(
		store,
		"SELECT 1 FROM track_records WHERE run_id = ?1 AND identity" NEAR_IDENTITY("?2") " LIMIT 1 OFFSET 1",
		SQL_ARGS(sql_int(run_id), sql_int((int64_t)identity))));
}

void store_save_plan(struct store *store, const struct track *track)
{
	g_autoptr(GString) plan = g_string_sized_new(64);
	track_pack_plan(track, plan);
	sql_run(store, "UPDATE track_records SET plan = ? WHERE id = ?",
		SQL_ARGS(sql_blob(span_of_string(plan)), sql_int(track->id)));
}

void store_delete_track(struct store *store, const struct track *track)
{
	AUTO_CLEAR(sql_rows) chunks =
		sql_query(store, "SELECT first_row_id, row_count FROM chunk_records WHERE track_id = ?",
			  SQL_ARGS(sql_int(track->id)));
	while (sql_next(&chunks)) {
		struct id_range rows = { .first_id = sql_take_int(&chunks) };
		rows.count = sql_take_int(&chunks);
		store_delete_rows(store, track->kind, rows);
	}
	sql_run(store, "DELETE FROM chunk_records WHERE track_id = ?", SQL_ARGS(sql_int(track->id)));
	sql_run(store, "DELETE FROM track_records WHERE id = ?", SQL_ARGS(sql_int(track->id)));
}

void store_add_dump(struct store *store, struct dump_info *dump, struct span unfinished_keys)
{
	dump->id = sql_insert(store, "INSERT INTO table_records VALUES (NULL,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?)",
			      SQL_ARGS(sql_int(dump->track_id), sql_int(dump->capture_id), sql_int(dump->line),
				       sql_int(dump->time_ns), sql_int(dump->period), sql_int(dump->summary_id),
				       sql_int(dump->process_summary_id), sql_int(dump->printed_frames),
				       sql_int(dump->row_count), sql_int(dump->finished_rows),
				       sql_int(dump->lost_frames), sql_int(dump->keys.first.order),
				       sql_int(dump->keys.first.tiebreak), sql_int(dump->keys.last.order),
				       sql_int(dump->keys.last.tiebreak), sql_blob(unfinished_keys)));
}

void store_move_dump(struct store *store, int64_t dump_id, int64_t track_id)
{
	sql_run(store, "UPDATE table_records SET track_id = ? WHERE id = ?",
		SQL_ARGS(sql_int(track_id), sql_int(dump_id)));
}

void store_set_lost_frames(struct store *store, int64_t dump_id, int64_t lost_frames)
{
	sql_run(store, "UPDATE table_records SET lost_frames = ? WHERE id = ?",
		SQL_ARGS(sql_int(lost_frames), sql_int(dump_id)));
}

static void load_dumps(struct store *store, const char *sql, struct sql_arguments arguments, GArray *dumps)
{
	AUTO_CLEAR(sql_rows) rows = sql_query(store, sql, arguments);
	while (sql_next(&rows)) {
		struct dump_info dump = { .id = sql_take_int(&rows) };
		dump.track_id = sql_take_int(&rows);
		dump.capture_id = sql_take_int(&rows);
		dump.line = sql_take_int(&rows);
		dump.time_ns = sql_take_int(&rows);
		dump.period = sql_take_int(&rows);
		dump.summary_id = sql_take_int(&rows);
		dump.process_summary_id = sql_take_int(&rows);
		dump.printed_frames = sql_take_int(&rows);
		dump.row_count = sql_take_int(&rows);
		dump.finished_rows = sql_take_int(&rows);
		dump.lost_frames = sql_take_int(&rows);
		dump.keys.first = take_key(&rows);
		dump.keys.last = take_key(&rows);
		g_array_append_val(dumps, dump);
	}
}

/* Orders dumps of the same time by their files' locations and their lines, which decides who owns their frames. */
static int by_place(const void *a_dump, const void *b_dump, void *store)
{
	const struct dump_info *a = a_dump;
	const struct dump_info *b = b_dump;
	return store_compare_dump_places(store, a->id, b->id) ?: compare_i64(b->id, a->id);
}

#define BY_TIME " ORDER BY track_id, time_ns"

/* The index sorts by time. Ties are rare and are sorted here, since SQLite would look up every dump's file. */
static void load_dumps_by_time(struct store *store, const char *sql, struct sql_arguments arguments, GArray *dumps)
{
	guint first = dumps->len;
	load_dumps(store, sql, arguments, dumps);
	struct dump_info *all = (void *)dumps->data;
	for (guint end = first; first < dumps->len; first = end) {
		while (end < dumps->len && all[end].track_id == all[first].track_id &&
		       all[end].time_ns == all[first].time_ns)
			end++;
		if (end - first > 1)
			g_qsort_with_data(all + first, (int)(end - first), sizeof *all, by_place, store);
	}
}

void store_load_dumps_of_tracks(struct store *store, struct id_range track_ids, GArray *dumps)
{
	load_dumps_by_time(store, SELECT_DUMPS " WHERE track_id" SQL_IN_RANGE BY_TIME, SQL_RANGE_ARGS(track_ids),
			   dumps);
}

void store_load_dumps_around(struct store *store, int64_t track_id, int64_t from_ns, int64_t to_ns, GArray *dumps)
{
	load_dumps_by_time(
		store,
		SELECT_DUMPS
		" WHERE track_id = ?1 AND time_ns BETWEEN"
		" ifnull((SELECT max(time_ns) FROM table_records WHERE track_id = ?1 AND time_ns < ?2), ?2) AND"
		" ifnull((SELECT min(time_ns) FROM table_records WHERE track_id = ?1 AND time_ns > ?3), ?3)" BY_TIME,
		SQL_ARGS(sql_int(track_id), sql_int(from_ns), sql_int(to_ns)), dumps);
}

void store_load_dumps_up_to(struct store *store, int64_t track_id, struct frame_key key, GArray *dumps)
{
	load_dumps_by_time(store,
			   SELECT_DUMPS " WHERE track_id = ? AND (first_order, first_tiebreak) <= (?, ?)" BY_TIME,
			   SQL_ARGS(sql_int(track_id), sql_int(key.order), sql_int(key.tiebreak)), dumps);
}

void store_load_dumps_of_capture(struct store *store, int64_t capture_id, GArray *dumps)
{
	load_dumps(store, SELECT_DUMPS " WHERE origin_id = ? ORDER BY t.id", SQL_ARGS(sql_int(capture_id)), dumps);
}

GString *store_unfinished_keys(struct store *store, int64_t dump_id)
{
	AUTO_CLEAR(sql_rows) rows =
		sql_query(store, "SELECT unfinished_keys FROM table_records WHERE id = ?", SQL_ARGS(sql_int(dump_id)));
	struct span keys = sql_next(&rows) ? sql_take_blob(&rows) : span_of("");
	return g_string_new_len(keys.data, (gssize)keys.size);
}

bool store_dump_prints_unfinished(struct store *store, int64_t dump_id, struct frame_key key)
{
	g_autoptr(GString) packed = store_unfinished_keys(store, dump_id);
	struct span keys = span_of_string(packed);
	while (keys.size) {
		int64_t order = unpack_signed(&keys);
		if (unpack_signed(&keys) == key.tiebreak && order == key.order)
			return true;
	}
	return false;
}

int store_compare_dump_places(struct store *store, int64_t a_id, int64_t b_id)
{
	int64_t order =
		sql_scalar(store,
			   "WITH a AS (SELECT location, ifnull(line, 0) AS line FROM " DUMP_FILES " WHERE t.id = ?),"
			   " b AS (SELECT location, ifnull(line, 0) AS line FROM " DUMP_FILES " WHERE t.id = ?)"
			   " SELECT ((a.location, a.line) > (b.location, b.line))"
			   " - ((a.location, a.line) < (b.location, b.line)) FROM a, b",
			   SQL_ARGS(sql_int(a_id), sql_int(b_id)));
	return (int)known_or(order, 0);
}

int64_t store_dump_time_ns(struct store *store, int64_t dump_id)
{
	return sql_scalar(store, "SELECT time_ns FROM table_records WHERE id = ?", SQL_ARGS(sql_int(dump_id)));
}

struct capture store_capture_of_dump(struct store *store, int64_t dump_id, GStringChunk *strings)
{
	struct capture capture = { .path = "" };
	AUTO_CLEAR(sql_rows) rows =
		sql_query(store, "SELECT o.scenario, o.iteration, location FROM " DUMP_FILES " WHERE t.id = ?",
			  SQL_ARGS(sql_int(dump_id)));
	if (sql_next(&rows)) {
		capture.labels.values[LABEL_SCENARIO] = sql_take_name(&rows, strings);
		capture.labels.values[LABEL_ITERATION] = sql_take_name(&rows, strings);
		capture.path = sql_take_name(&rows, strings);
	}
	return capture;
}

int64_t store_android_sdk_of(struct store *store, int64_t capture_id)
{
	return sql_scalar(
		store,
		"SELECT value FROM origin_records o JOIN fact_records USING (file_id) WHERE o.id = ? AND key = ?",
		SQL_ARGS(sql_int(capture_id), sql_text(FACT_ANDROID_SDK)));
}

void store_complete_overrides(struct store *store, int64_t track_id, struct replay_overrides *given)
{
	AUTO_CLEAR(sql_rows) rows = sql_query(
		store,
		"SELECT model, interval_ns, forgiveness_ns, reported_twice FROM " DUMP_FILES " WHERE track_id = ?"
		" AND (coalesce(model, interval_ns, forgiveness_ns) IS NOT NULL OR reported_twice)"
		" ORDER BY time_ns, location",
		SQL_ARGS(sql_int(track_id)));
	while (sql_next(&rows)) {
		struct replay_overrides of_file = { .model = model_named(sql_take_text(&rows)) };
		of_file.interval_ns = sql_take_int(&rows);
		of_file.forgiveness_ns = sql_take_int(&rows);
		of_file.reported_twice = sql_take_int(&rows);
		overrides_complete(given, &of_file);
	}
}
