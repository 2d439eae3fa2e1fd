#include "analyzer/store/runs.h"

#include "analyzer/store/sql.h"

#define SELECT_RUNS "SELECT id, name, origin, root, time_unix_ms, notes, import_number FROM run_records"

static bool next_run(struct sql_rows *rows, GStringChunk *strings, struct run *run)
{
	if (!sql_next(rows))
		return false;
	run->id = sql_take_int(rows);
	run->name = sql_take_name(rows, strings);
	run->origin = sql_take_name(rows, strings);
	run->root = sql_take_name(rows, strings);
	run->time_unix_ms = sql_take_int(rows);
	run->notes = sql_take_name(rows, strings);
	run->import_number = sql_take_int(rows);
	return true;
}

bool store_find_run(struct store *store, const char *name, GStringChunk *strings, struct run *run)
{
	AUTO_CLEAR(sql_rows) rows = sql_query(store, SELECT_RUNS " WHERE name = ?", SQL_ARGS(sql_text(name)));
	return next_run(&rows, strings, run);
}

GArray *store_load_runs(struct store *store, GStringChunk *strings)
{
	GArray *runs = g_array_new(false, false, sizeof(struct run));
	AUTO_CLEAR(sql_rows) rows = sql_query(store, SELECT_RUNS " ORDER BY time_unix_ms, id", SQL_NO_ARGS);
	for (struct run run; next_run(&rows, strings, &run);)
		g_array_append_val(runs, run);
	return runs;
}

void store_put_run(struct store *store, struct run *run)
{
	run->import_number =
		1 + known_or(sql_scalar(store, "SELECT max(import_number) FROM run_records", SQL_NO_ARGS), 0);
	run->id = sql_insert(store, "REPLACE INTO run_records VALUES (?, ?, ?, ?, ?, ?, ?)",
			     SQL_ARGS(sql_int(run->id), sql_text(run->name), sql_text(run->origin), sql_text(run->root),
				      sql_int(run->time_unix_ms), sql_text(run->notes), sql_int(run->import_number)));
}

bool store_run_has_records(struct store *store, int64_t run_id)
{
	return sql_scalar(store, "SELECT 1 FROM file_records WHERE run_id = ? AND record_count IS NOT 0",
			  SQL_ARGS(sql_int(run_id))) == 1;
}

void store_demote_run(struct store *store, int64_t run_id)
{
	sql_run(store, "UPDATE run_records SET import_number = 0 WHERE id = ?", SQL_ARGS(sql_int(run_id)));
}

void store_set_run_note(struct store *store, int64_t run_id, const char *key, const char *value)
{
	sql_run(store, "UPDATE run_records SET notes = json_patch(ifnull(notes, '{}'), json_object(?, ?)) WHERE id = ?",
		SQL_ARGS(sql_text(key), sql_text(value), sql_int(run_id)));
}

void store_delete_empty_runs(struct store *store)
{
	sql_run(store,
		"DELETE FROM run_records WHERE NOT EXISTS (SELECT 1 FROM file_records WHERE run_id = run_records.id)",
		SQL_NO_ARGS);
}

struct run_contents store_count_run(struct store *store, int64_t run_id)
{
	struct run_contents contents = { 0 };
	AUTO_CLEAR(sql_rows) rows = sql_query(store,
					      "SELECT count(DISTINCT file_id), count(DISTINCT device),"
					      " count(DISTINCT scenario), count(DISTINCT iteration)"
					      " FROM origin_places WHERE run_id = ? AND file_id IN"
					      " (SELECT id FROM file_records WHERE run_id = ?1 AND format NOTNULL)",
					      SQL_ARGS(sql_int(run_id)));
	if (sql_next(&rows)) {
		contents.files = sql_take_int(&rows);
		contents.devices = sql_take_int(&rows);
		contents.scenarios = sql_take_int(&rows);
		contents.iterations = sql_take_int(&rows);
	}
	return contents;
}

#define OF_TRACKS(name) "SELECT " name " FROM track_records WHERE run_id = ?1"
#define OF_ORIGINS(name, table) \
	"SELECT " name " FROM origin_places o JOIN " table " ON origin_id = o.id WHERE run_id = ?1"
#define OR_PACKAGES_OF(table) " UNION " OF_ORIGINS("package", table)

void store_load_names(struct store *store, int64_t run_id, enum subject_name which, GStringChunk *strings,
		      GPtrArray *names)
{
	static const char *const queries[] = {
		[NAME_PACKAGE] = OF_TRACKS("package") OR_PACKAGES_OF("summary_records")
			OR_PACKAGES_OF("measurement_records") OR_PACKAGES_OF("counted_event_records"),
		[NAME_WINDOW] = OF_TRACKS("window_name") " UNION " OF_ORIGINS("window_name", "summary_records"),
		[NAME_VERSION] = OF_ORIGINS("DISTINCT version_code", "summary_records"),
		[NAME_DAY] = OF_ORIGINS("DISTINCT date(start_unix_ms / 1000, 'unixepoch')", "summary_records"),
	};
	AUTO_CLEAR(sql_rows) rows = sql_query(store, queries[which], SQL_ARGS(sql_int(run_id)));
	while (sql_next(&rows)) {
		const char *name = sql_take_name(&rows, strings);
		if (name)
			g_ptr_array_add(names, (void *)name);
	}
}
