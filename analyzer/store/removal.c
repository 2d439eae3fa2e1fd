#include "analyzer/store/removal.h"

#include "analyzer/store/sql.h"

static void create_marks(struct store *store)
{
	sql_run(store, "CREATE TEMP TABLE IF NOT EXISTS marked_origins (id INTEGER PRIMARY KEY)", SQL_NO_ARGS);
	sql_run(store, "CREATE TEMP TABLE IF NOT EXISTS marked_files (id INTEGER PRIMARY KEY)", SQL_NO_ARGS);
}

void store_mark_file(struct store *store, int64_t file_id)
{
	create_marks(store);
	sql_run(store, "REPLACE INTO marked_files VALUES (?)", SQL_ARGS(sql_int(file_id)));
	sql_run(store, "REPLACE INTO marked_origins SELECT id FROM origin_records WHERE file_id = ?",
		SQL_ARGS(sql_int(file_id)));
}

void store_mark_capture(struct store *store, int64_t capture_id)
{
	create_marks(store);
	sql_run(store, "REPLACE INTO marked_origins VALUES (?)", SQL_ARGS(sql_int(capture_id)));
	sql_run(store, "REPLACE INTO marked_files SELECT file_id FROM origin_records WHERE id = ?",
		SQL_ARGS(sql_int(capture_id)));
}

GArray *store_marked_track_ids(struct store *store)
{
	create_marks(store);
	return sql_integers(store, "SELECT DISTINCT track_id FROM table_records WHERE origin_id IN marked_origins",
			    SQL_NO_ARGS);
}

#define OF_MARKED_CAPTURES " WHERE origin_id IN marked_origins"
#define OF_MARKED_TRACES(table) \
	table " WHERE id IN (SELECT t.id FROM trace_process_places p CROSS JOIN " table " t" \
	      " ON t.id BETWEEN p.first_id AND p.last_id" OF_MARKED_CAPTURES ")"

void store_delete_marked(struct store *store)
{
	/* clang-format off */
	static const char *const steps[] = {
		"DELETE FROM table_records" OF_MARKED_CAPTURES,
		"DELETE FROM summary_records" OF_MARKED_CAPTURES,
		"DELETE FROM measurement_records" OF_MARKED_CAPTURES,
		"DELETE FROM event_records" OF_MARKED_CAPTURES,
		"DELETE FROM counted_event_records" OF_MARKED_CAPTURES,
		"DELETE FROM " OF_MARKED_TRACES("trace_activity_records"),
		"DELETE FROM " OF_MARKED_TRACES("path_time_records"),
		"DELETE FROM " OF_MARKED_TRACES("trace_frame_records"),
		"DELETE FROM " OF_MARKED_TRACES("anatomy_bar_records"),
		"DELETE FROM trace_process_records" OF_MARKED_CAPTURES,
		"DELETE FROM anchor_records" OF_MARKED_CAPTURES,
		"DELETE FROM cpu_snapshot_records" OF_MARKED_CAPTURES,
		"UPDATE cpu_recording_records SET is_stale = 1"
		" WHERE id IN (SELECT recording_id FROM cpu_member_records" OF_MARKED_CAPTURES ")",
		"DELETE FROM cpu_member_records" OF_MARKED_CAPTURES,
		"DELETE FROM origin_records WHERE id IN marked_origins",
		/* A file that still has a capture stays, and is read again by its next import. */
		"UPDATE file_records SET record_count = NULL WHERE id IN marked_files",
		"DELETE FROM marked_files WHERE id IN (SELECT file_id FROM origin_records)",
		"DELETE FROM fact_records WHERE file_id IN marked_files",
		"DELETE FROM diagnostic_records WHERE file_id IN marked_files",
		"DELETE FROM file_records WHERE id IN marked_files",
		"DELETE FROM marked_origins",
		"DELETE FROM marked_files",
	};
	/* clang-format on */
	create_marks(store);
	for (size_t i = 0; i < G_N_ELEMENTS(steps); i++)
		sql_script(store, steps[i]);
}
