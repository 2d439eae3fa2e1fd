#include "analyzer/store/cpu_reader.h"

#include "analyzer/store/sql.h"

void store_load_recordings(struct store *store, int64_t run_id, GStringChunk *strings, GArray *recordings)
{
	AUTO_CLEAR(sql_rows) rows = sql_query(
		store,
		"SELECT r.id, origin_id, source, coalesce(nullif(substr(location, length(root) + 1), ''), '.'), cores,"
		" unplaced_snapshots FROM cpu_recording_records r JOIN run_records u ON u.id = run_id WHERE run_id = ?"
		" ORDER BY folder",
		SQL_ARGS(sql_int(run_id)));
	while (sql_next(&rows)) {
		struct stored_recording recording = { .id = sql_take_int(&rows) };
		recording.capture_id = sql_take_int(&rows);
		recording.source = cpu_source_named(sql_take_text(&rows));
		recording.name = sql_take_name(&rows, strings);
		recording.cores = sql_take_int(&rows);
		recording.unplaced_snapshots = sql_take_int(&rows);
		if (recording.source != CPU_SOURCE_COUNT)
			g_array_append_val(recordings, recording);
	}
}

GArray *store_load_topology(struct store *store, int64_t recording_id)
{
	GArray *topology = g_array_new(false, false, sizeof(struct core_topology));
	AUTO_CLEAR(sql_rows) rows = sql_query(store,
					      "SELECT core, cluster, max_khz FROM cpu_topology_records"
					      " WHERE recording_id = ? AND core BETWEEN 0 AND ? ORDER BY core",
					      SQL_ARGS(sql_int(recording_id), sql_int(MAX_CORES - 1)));
	while (sql_next(&rows)) {
		struct core_topology core = { .core = (int)sql_take_int(&rows) };
		core.cluster = (int)known_or(sql_take_int(&rows), NO_CLUSTER);
		core.max_khz = sql_take_int(&rows);
		g_array_append_val(topology, core);
	}
	return topology;
}

GArray *store_load_cpu_tasks(struct store *store, int64_t recording_id, GStringChunk *strings)
{
	GArray *tasks = g_array_new(false, false, sizeof(struct cpu_task));
	AUTO_CLEAR(sql_rows) rows =
		sql_query(store,
			  "SELECT pid, tid, first_name, name, process, process_id, start_ticks, is_thread, is_main"
			  " FROM cpu_task_records WHERE recording_id = ? ORDER BY task",
			  SQL_ARGS(sql_int(recording_id)));
	while (sql_next(&rows)) {
		struct cpu_task task = { .pid = sql_take_int(&rows) };
		task.tid = sql_take_int(&rows);
		task.first_name = sql_take_name(&rows, strings);
		task.name = sql_take_name(&rows, strings);
		task.process = sql_take_name(&rows, strings);
		task.process_id = sql_take_int(&rows);
		task.start_ticks = sql_take_int(&rows);
		task.is_thread = sql_take_int(&rows);
		task.is_main = sql_take_int(&rows);
		g_array_append_val(tasks, task);
	}
	return tasks;
}

void store_each_cpu_sample(struct store *store, int64_t recording_id, cpu_sample_visitor *visit, void *context)
{
	AUTO_CLEAR(sql_rows) rows = sql_query(store,
					      "SELECT flags, origin_id, time_ns, boot_ns, span_ns, task_span_ns, "
					      "total_ticks, speed_pct, load_average,"
					      " loads FROM cpu_sample_records WHERE recording_id = ? ORDER BY sample",
					      SQL_ARGS(sql_int(recording_id)));
	while (sql_next(&rows)) {
		struct cpu_sample sample = { .flags = (unsigned)sql_take_int(&rows) };
		sample.capture_id = sql_take_int(&rows);
		sample.time_ns = sql_take_int(&rows);
		sample.boot_ns = sql_take_int(&rows);
		sample.span_ns = sql_take_int(&rows);
		sample.task_span_ns = sql_take_int(&rows);
		sample.total_ticks = sql_take_int(&rows);
		sample.speed_pct = sql_take_real(&rows);
		sample.load_average = sql_take_real(&rows);
		visit(&sample, sql_take_blob(&rows), context);
	}
}

void store_each_anchor(struct store *store, struct id_range capture_ids, anchor_visitor *visit, void *context)
{
	AUTO_CLEAR(sql_rows) rows = sql_query(
		store,
		"SELECT origin_id, line, uptime_ms, realtime_ms FROM anchor_records WHERE origin_id" SQL_IN_RANGE,
		SQL_RANGE_ARGS(capture_ids));
	while (sql_next(&rows)) {
		int64_t capture_id = sql_take_int(&rows);
		struct clock_anchor anchor = { .line = sql_take_int(&rows) };
		anchor.uptime_ms = sql_take_int(&rows);
		anchor.realtime_ms = sql_take_int(&rows);
		visit(capture_id, &anchor, context);
	}
}
