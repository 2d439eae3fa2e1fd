#include "analyzer/store/subjects.h"

#include "analyzer/store/sql.h"

const struct cache_tables subject_cache_tables[HOLDER_COUNT] = {
	[HOLDER_TRACK] = { "subjects of tracks", { "track_records" } },
	[HOLDER_SUMMARY] = { "subjects of summaries", { "summary_records" } },
};

#define SUBJECT_COLUMNS "s.id, f.id, f.package, s.package, s.process, s.pid, s.window_name, s.window_id, f.device"
#define FILE_OF_CAPTURE " CROSS JOIN file_records f ON f.id = o.file_id"

static const struct {
	const char *load;
	const char *rename;
} statements[HOLDER_COUNT] = {
	[HOLDER_TRACK] = {
		"SELECT " SUBJECT_COLUMNS ", s.kind FROM track_records s CROSS JOIN origin_records o"
		" ON o.id = (SELECT min(origin_id) FROM table_records WHERE track_id = s.id)" FILE_OF_CAPTURE,
		"UPDATE track_records SET package = ?, process = ? WHERE id = ?",
	},
	[HOLDER_SUMMARY] = {
		"SELECT " SUBJECT_COLUMNS ", s.source FROM summary_records s CROSS JOIN origin_records o"
		" ON o.id = s.origin_id" FILE_OF_CAPTURE,
		"UPDATE summary_records SET package = ?, process = ? WHERE id = ?",
	},
};

GArray *store_load_subjects(struct store *store, enum subject_holder holder, GStringChunk *strings)
{
	GArray *subjects = g_array_new(false, false, sizeof(struct stored_subject));
	AUTO_CLEAR(sql_rows) rows = sql_query(store, statements[holder].load, SQL_NO_ARGS);
	while (sql_next(&rows)) {
		struct stored_subject stored = { .id = sql_take_int(&rows) };
		stored.file_id = sql_take_int(&rows);
		stored.given_package = sql_take_name(&rows, strings);
		stored.subject.package = sql_take_name(&rows, strings);
		stored.subject.process = sql_take_name(&rows, strings);
		stored.subject.pid = sql_take_int(&rows);
		stored.subject.window_name = sql_take_name(&rows, strings);
		stored.subject.window_id = sql_take_name(&rows, strings);
		stored.device = sql_take_name(&rows, strings);
		const char *name = sql_take_text(&rows);
		const struct frame_kind *kind = frame_kind_named(name);
		stored.kind = holder == HOLDER_TRACK ? kind : NULL;
		stored.source = kind ? kind->source : source_named(name);
		g_array_append_val(subjects, stored);
	}
	return subjects;
}

void store_rename_subject(struct store *store, enum subject_holder holder, int64_t id, const char *package,
			  const char *process)
{
	sql_run(store, statements[holder].rename, SQL_ARGS(sql_text(package), sql_text(process), sql_int(id)));
}

void store_change_track_identity(struct store *store, int64_t track_id, uint64_t identity)
{
	/* The identities of one window's tracks differ only in their lowest 16 bits. */
	for (uint64_t bits = 0; bits <= 0xffff && store_check(store, NULL); bits++) {
		sql_run(store,
			"UPDATE OR IGNORE track_records SET identity = CASE WHEN is_positional THEN identity ELSE ? "
			"END WHERE id = ?",
			SQL_ARGS(sql_int((int64_t)(identity ^ bits)), sql_int(track_id)));
		if (sqlite3_changes(store->db))
			return;
	}
}
