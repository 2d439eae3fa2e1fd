#include "analyzer/store/cpu_snapshots.h"

#include "analyzer/base/error.h"
#include "analyzer/model/records.h"
#include "analyzer/store/cpu_readings.h"
#include "analyzer/store/sql.h"

void store_join_recording(struct store *store, int64_t capture_id, enum cpu_source source, const char *folder)
{
	struct sql_arguments place = SQL_ARGS(sql_text(folder), sql_text(cpu_source_name(source)), sql_int(capture_id));
	int64_t id =
		sql_scalar(store,
			   "SELECT r.id FROM origin_places o JOIN cpu_recording_records r ON r.run_id = o.run_id"
			   " AND r.folder = ? AND r.source = ? AND r.device IS o.device AND r.scenario IS o.scenario"
			   " AND r.iteration IS o.iteration WHERE o.id = ?",
			   place);
	if (is_known(id))
		sql_run(store, "UPDATE cpu_recording_records SET is_stale = 1 WHERE id = ?", SQL_ARGS(sql_int(id)));
	else
		id = sql_insert(
			store,
			"INSERT INTO cpu_recording_records (run_id, folder, source, device, scenario, iteration)"
			" SELECT run_id, ?, ?, device, scenario, iteration FROM origin_places WHERE id = ?",
			place);
	sql_run(store, "REPLACE INTO cpu_member_records VALUES (?, ?)", SQL_ARGS(sql_int(id), sql_int(capture_id)));
}

#define SNAPSHOT_COLUMNS \
	"source, line, flags, boot_ns, wall_ns, boot_unix_s, load_1_min, load_5_min, load_15_min, last_pid, cores," \
	" busy_ppm, iowait_ppm, window_ns, age_ns, stat, frequencies, tasks"

void store_add_snapshot(struct store *store, int64_t capture_id, const struct cpu_snapshot *snapshot)
{
	g_autoptr(GString) json = g_string_sized_new(2000);
	size_t starts[READINGS_COLUMNS + 1] = { 0 };
	for (enum readings_column column = 0; column < READINGS_COLUMNS; column++) {
		readings_to_json(snapshot, column, json);
		starts[column + 1] = json->len;
	}
	struct sql_value readings[READINGS_COLUMNS];
	for (enum readings_column column = 0; column < READINGS_COLUMNS; column++) {
		struct span text = { json->str + starts[column], starts[column + 1] - starts[column] };
		readings[column] = (struct sql_value){ text.size ? SQLITE_TEXT : SQLITE_NULL, .bytes = text };
	}
	sql_run(store,
		"INSERT INTO cpu_snapshot_records (origin_id, " SNAPSHOT_COLUMNS ")"
		" VALUES (?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?)",
		SQL_ARGS(sql_int(capture_id), sql_text(cpu_source_name(snapshot->source)), sql_int(snapshot->line),
			 sql_int(snapshot->flags), sql_int(snapshot->boot_ns), sql_int(snapshot->wall_ns),
			 sql_int(snapshot->boot_unix_s), sql_int(snapshot->load_averages[0]),
			 sql_int(snapshot->load_averages[1]), sql_int(snapshot->load_averages[2]),
			 sql_int(snapshot->last_pid), sql_int(snapshot->core_count), sql_int(snapshot->printed_busy),
			 sql_int(snapshot->printed_iowait), sql_int(snapshot->window_ns), sql_int(snapshot->age_ns),
			 readings[READINGS_STAT], readings[READINGS_FREQUENCIES], readings[READINGS_TASKS]));
}

/* Reads a row whose next columns are SNAPSHOT_COLUMNS. */
static bool take_snapshot(struct sql_rows *rows, struct snapshot_draft *draft)
{
	snapshot_draft_reset(draft);
	struct cpu_snapshot *head = &draft->head;
	head->source = cpu_source_named(sql_take_text(rows));
	head->line = sql_take_int(rows);
	head->flags = sql_take_int(rows);
	head->boot_ns = sql_take_int(rows);
	head->wall_ns = sql_take_int(rows);
	head->boot_unix_s = sql_take_int(rows);
	for (size_t i = 0; i < G_N_ELEMENTS(head->load_averages); i++)
		head->load_averages[i] = sql_take_int(rows);
	head->last_pid = sql_take_int(rows);
	head->core_count = sql_take_int(rows);
	head->printed_busy = sql_take_int(rows);
	head->printed_iowait = sql_take_int(rows);
	head->window_ns = sql_take_int(rows);
	head->age_ns = sql_take_int(rows);
	bool is_sound = head->source != CPU_SOURCE_COUNT;
	for (enum readings_column column = 0; column < READINGS_COLUMNS; column++)
		is_sound &= readings_from_json(sql_take_blob(rows), column, draft);
	return is_sound || gfx_fail(&rows->store->error, GFX_ERROR_DATABASE,
				    "%s: a CPU snapshot is damaged; import the captures into a new database",
				    rows->store->path ?: "temporary database");
}

void store_each_snapshot(struct store *store, int64_t capture_id, snapshot_visitor *visit, void *context)
{
	AUTO_CLEAR(snapshot_draft) draft = snapshot_draft_of(CPU_PROC);
	AUTO_CLEAR(sql_rows) rows = sql_query(
		store, "SELECT id, " SNAPSHOT_COLUMNS " FROM cpu_snapshot_records WHERE origin_id = ? ORDER BY id",
		SQL_ARGS(sql_int(capture_id)));
	while (sql_next(&rows)) {
		int64_t id = sql_take_int(&rows);
		if (take_snapshot(&rows, &draft))
			visit(id, snapshot_draft_view(&draft), context);
	}
}

bool store_fetch_snapshot(struct store *store, int64_t id, struct snapshot_draft *draft)
{
	AUTO_CLEAR(sql_rows) rows = sql_query(
		store, "SELECT " SNAPSHOT_COLUMNS " FROM cpu_snapshot_records WHERE id = ?", SQL_ARGS(sql_int(id)));
	return sql_next(&rows) && take_snapshot(&rows, draft);
}

void store_mark_all_recordings_stale(struct store *store)
{
	sql_run(store, "UPDATE cpu_recording_records SET is_stale = 1", SQL_NO_ARGS);
}

GArray *store_stale_recording_ids(struct store *store)
{
	return sql_integers(store, "SELECT id FROM cpu_recording_records WHERE is_stale", SQL_NO_ARGS);
}

enum cpu_source store_recording_source(struct store *store, int64_t recording_id)
{
	AUTO_CLEAR(sql_rows) rows = sql_query(store, "SELECT source FROM cpu_recording_records WHERE id = ?",
					      SQL_ARGS(sql_int(recording_id)));
	return cpu_source_named(sql_next(&rows) ? sql_take_text(&rows) : NULL);
}

GArray *store_load_recording_members(struct store *store, int64_t recording_id, GStringChunk *strings)
{
	GArray *members = g_array_new(false, false, sizeof(struct recording_member));
	AUTO_CLEAR(sql_rows) rows = sql_query(
		store,
		"SELECT o.id, f.location, f.digest, coalesce(f.cores, (SELECT max(CAST(value AS INTEGER))"
		" FROM file_records g JOIN fact_records ON file_id = g.id AND key = '" FACT_CPU_CORES "'"
		" WHERE g.run_id = f.run_id AND g.location IN (f.location, r.folder || 'FS/proc/cpuinfo')))"
		" FROM cpu_recording_records r JOIN cpu_member_records m ON m.recording_id = r.id"
		" JOIN origin_records o ON o.id = m.origin_id JOIN file_records f ON f.id = o.file_id WHERE r.id = ?",
		SQL_ARGS(sql_int(recording_id)));
	while (sql_next(&rows)) {
		struct recording_member member = { .capture_id = sql_take_int(&rows) };
		member.location = sql_take_name(&rows, strings);
		member.digest = (uint64_t)sql_take_int(&rows);
		member.cores = sql_take_int(&rows);
		g_array_append_val(members, member);
	}
	return members;
}
