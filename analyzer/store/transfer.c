#include "analyzer/store/transfer.h"

#include "analyzer/store/sql.h"
#include "analyzer/store/traces.h"

GArray *store_load_files(struct store *store, int64_t run_id, GStringChunk *strings)
{
	GArray *files = g_array_new(false, false, sizeof(struct stored_file));
	AUTO_CLEAR(sql_rows) rows = sql_query(
		store,
		"SELECT id, location, format, digest, size_bytes, record_count, importers_version, device, scenario,"
		" iteration, package, model, interval_ns, forgiveness_ns, reported_twice, since_first_dump, cores"
		" FROM file_records WHERE run_id = ? ORDER BY id",
		SQL_ARGS(sql_int(run_id)));
	while (sql_next(&rows)) {
		struct stored_file file = { .id = sql_take_int(&rows) };
		struct file_options *options = &file.options;
		file.location = sql_take_name(&rows, strings);
		file.format = sql_take_name(&rows, strings);
		file.content.digest = (uint64_t)sql_take_int(&rows);
		file.content.size_bytes = sql_take_int(&rows);
		file.record_count = sql_take_int(&rows);
		file.importers_version = sql_take_int(&rows);
		for (int label = LABEL_DEVICE; label <= LABEL_PACKAGE; label++)
			options->labels.values[label] = sql_take_name(&rows, strings);
		options->given.model = model_named(sql_take_text(&rows));
		options->given.interval_ns = sql_take_int(&rows);
		options->given.forgiveness_ns = sql_take_int(&rows);
		options->given.reported_twice = sql_take_int(&rows);
		options->since_first_dump = sql_take_int(&rows);
		options->cores = (int)known_or(sql_take_int(&rows), 0);
		g_array_append_val(files, file);
	}
	return files;
}

GArray *store_load_captures_of_file(struct store *store, int64_t file_id, GStringChunk *strings)
{
	GArray *captures = g_array_new(false, false, sizeof(struct capture));
	AUTO_CLEAR(sql_rows) rows =
		sql_query(store, "SELECT id, scenario, iteration FROM origin_records WHERE file_id = ? ORDER BY id",
			  SQL_ARGS(sql_int(file_id)));
	while (sql_next(&rows)) {
		struct capture capture = { .id = sql_take_int(&rows) };
		for (int label = LABEL_SCENARIO; label <= LABEL_ITERATION; label++)
			capture.labels.values[label] = sql_take_name(&rows, strings);
		g_array_append_val(captures, capture);
	}
	return captures;
}

static const char *insert_sql_for(const char *table, sqlite3_stmt *select)
{
	g_autoptr(GString) sql = g_string_new(NULL);
	g_string_printf(sql, "INSERT INTO %s VALUES (", table);
	sql_append_placeholders(sql, (size_t)sqlite3_column_count(select));
	return g_intern_string(g_string_append_c(sql, ')')->str);
}

/* Copies the rows whose first column is in the range, and moves that to start at `to_id`. */
static int64_t copy_range(const char *table, const char *first_column, struct store *from, struct id_range from_ids,
			  struct store *to, int64_t to_id)
{
	g_autofree char *select = g_strdup_printf("SELECT * FROM %s WHERE %s" SQL_IN_RANGE, table, first_column);
	AUTO_CLEAR(sql_rows) rows = sql_query(from, g_intern_string(select), SQL_RANGE_ARGS(from_ids));
	sqlite3_stmt *insert = NULL;
	int64_t count = 0;
	for (; sql_next(&rows); count++) {
		insert = insert ?: sql_statement(to, insert_sql_for(table, rows.statement));
		if (!insert)
			break;
		sqlite3_bind_int64(insert, 1, to_id + (sql_take_int(&rows) - from_ids.first_id));
		for (int column = 1; column < sqlite3_column_count(rows.statement); column++)
			sqlite3_bind_value(insert, column + 1, sqlite3_column_value(rows.statement, column));
		AUTO_CLEAR(sql_rows) inserted = { to, insert, 0 };
		sql_next(&inserted);
	}
	return count;
}

/* Copies the rows whose first column, `owner`, is `from_id`. They get `to_id`, and keep their other columns. */
static int64_t copy_rows(const char *table, const char *owner, struct store *from, int64_t from_id, struct store *to,
			 int64_t to_id)
{
	return copy_range(table, owner, from, (struct id_range){ from_id, 1 }, to, to_id);
}

static void copy_traces(struct store *from, int64_t from_capture_id, struct store *to, int64_t to_capture_id)
{
	static const char *const tables[] = { "trace_activity_records", "path_time_records", "trace_frame_records",
					      "anatomy_bar_records" };
	g_autoptr(GStringChunk) strings = g_string_chunk_new(256);
	g_autoptr(GArray) processes = store_load_trace_processes(from, from_capture_id, strings);
	FOR_EACH(const struct stored_trace_process, stored, processes) {
		int64_t id = store_add_trace_process(to, to_capture_id, &stored->process).process_id;
		for (size_t table = 0; table < G_N_ELEMENTS(tables); table++)
			copy_range(tables[table], "id", from, trace_ids_of(stored->id), to, trace_ids_of(id).first_id);
	}
}

void store_copy_file_notes(struct store *from, int64_t from_file_id, struct store *to, int64_t to_file_id)
{
	copy_rows("fact_records", "file_id", from, from_file_id, to, to_file_id);
	copy_rows("diagnostic_records", "file_id", from, from_file_id, to, to_file_id);
}

int64_t store_copy_plain_records(struct store *from, int64_t from_capture_id, struct store *to, int64_t to_capture_id)
{
	copy_traces(from, from_capture_id, to, to_capture_id);
	copy_rows("anchor_records", "origin_id", from, from_capture_id, to, to_capture_id);
	return copy_rows("measurement_records", "origin_id", from, from_capture_id, to, to_capture_id);
}

void store_merge_run_notes(struct store *store, const char *run_name, const char *notes)
{
	if (notes)
		sql_run(store, "UPDATE run_records SET notes = json_patch(ifnull(notes, '{}'), ?) WHERE name = ?",
			SQL_ARGS(sql_text(notes), sql_text(run_name)));
}
