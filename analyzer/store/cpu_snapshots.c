#include "analyzer/store/cpu_snapshots.h"

#include "analyzer/base/pack.h"
#include "analyzer/records.h"
#include "analyzer/store/sql.h"

void store_join_recording(struct store *store, int64_t origin_id, enum cpu_source source, const char *folder)
{
	struct sql_arguments place = SQL_ARGS(sql_text(folder), sql_text(cpu_source_name(source)), sql_int(origin_id));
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
	sql_run(store, "REPLACE INTO cpu_member_records VALUES (?, ?)", SQL_ARGS(sql_int(id), sql_int(origin_id)));
}

void store_add_snapshot(struct store *store, int64_t origin_id, const struct cpu_snapshot *snapshot)
{
	g_autoptr(GString) packed = g_string_sized_new(1000);
	cpu_snapshot_pack(snapshot, packed);
	sql_run(store, "INSERT INTO cpu_snapshot_records VALUES (NULL, ?, ?, ?, ?)",
		SQL_ARGS(sql_int(origin_id), sql_text(cpu_source_name(snapshot->source)), sql_int(snapshot->line),
			 sql_blob(span_of_string(packed))));
}

void store_each_snapshot(struct store *store, int64_t origin_id, snapshot_visitor *visit, void *context)
{
	AUTO_CLEAR(snapshot_draft) draft = snapshot_draft_of(CPU_PROC);
	AUTO_CLEAR(sql_rows) rows = sql_query(
		store, "SELECT source, line, readings FROM cpu_snapshot_records WHERE origin_id = ? ORDER BY id",
		SQL_ARGS(sql_int(origin_id)));
	while (sql_next(&rows)) {
		snapshot_draft_reset(&draft);
		draft.head.source = cpu_source_named(sql_take_text(&rows));
		draft.head.line = sql_take_int(&rows);
		snapshot_draft_add_packed(&draft, sql_take_blob(&rows));
		if (draft.head.source != CPU_SOURCE_COUNT)
			visit(snapshot_draft_view(&draft), context);
	}
}

#define SELECT_PACKED "SELECT id, origin_id, line, readings FROM cpu_snapshot_records"

static void visit_packed(struct sql_rows *rows, packed_snapshot_visitor *visit, void *context)
{
	while (sql_next(rows)) {
		struct packed_snapshot snapshot = { .id = sql_take_int(rows) };
		snapshot.origin_id = sql_take_int(rows);
		snapshot.line = sql_take_int(rows);
		snapshot.readings = sql_take_blob(rows);
		visit(&snapshot, context);
	}
}

void store_each_packed_snapshot(struct store *store, int64_t origin_id, enum cpu_source source,
				packed_snapshot_visitor *visit, void *context)
{
	AUTO_CLEAR(sql_rows) rows = sql_query(store, SELECT_PACKED " WHERE origin_id = ? AND source = ? ORDER BY id",
					      SQL_ARGS(sql_int(origin_id), sql_text(cpu_source_name(source))));
	visit_packed(&rows, visit, context);
}

void store_visit_packed_snapshot(struct store *store, int64_t id, packed_snapshot_visitor *visit, void *context)
{
	AUTO_CLEAR(sql_rows) rows = sql_query(store, SELECT_PACKED " WHERE id = ?", SQL_ARGS(sql_int(id)));
	visit_packed(&rows, visit, context);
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
		struct recording_member member = { .origin_id = sql_take_int(&rows) };
		member.location = sql_take_name(&rows, strings);
		member.digest = (uint64_t)sql_take_int(&rows);
		member.cores = sql_take_int(&rows);
		g_array_append_val(members, member);
	}
	return members;
}
