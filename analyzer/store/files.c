#include "analyzer/store/files.h"

#include "analyzer/store/sql.h"

#define OPTION_COLUMNS \
	"device, scenario, iteration, package, model, interval_ns, forgiveness_ns, reported_twice, since_first_dump," \
	" cores"
#define OPTION_VALUES(options) \
	sql_text((options)->labels.values[LABEL_DEVICE]), sql_text((options)->labels.values[LABEL_SCENARIO]), \
		sql_text((options)->labels.values[LABEL_ITERATION]), \
		sql_text((options)->labels.values[LABEL_PACKAGE]), sql_text(model_name((options)->given.model)), \
		sql_int((options)->given.interval_ns), sql_int((options)->given.forgiveness_ns), \
		sql_int((options)->given.reported_twice), sql_int((options)->since_first_dump), \
		sql_int((options)->cores ? (options)->cores : UNKNOWN)

int64_t store_add_file(struct store *store, int64_t run_id, const char *location, const struct file_options *options,
		       int64_t importers_version)
{
	return sql_insert(
		store,
		"INSERT INTO file_records (run_id, location, importers_version, " OPTION_COLUMNS
		") VALUES (?,?,?,?,?,?,?,?,?,?,?,?,?)",
		SQL_ARGS(sql_int(run_id), sql_text(location), sql_int(importers_version), OPTION_VALUES(options)));
}

void store_finish_file(struct store *store, int64_t file_id, struct file_content content, const char *format,
		       int64_t record_count)
{
	sql_run(store, "UPDATE file_records SET digest = ?, size_bytes = ?, format = ?, record_count = ? WHERE id = ?",
		SQL_ARGS(sql_int((int64_t)content.digest), sql_int(content.size_bytes), sql_text(format),
			 sql_int(record_count), sql_int(file_id)));
}

void store_find_versions(struct store *store, int64_t run_id, const char *location, const struct file_options *options,
			 GArray *versions)
{
	g_array_set_size(versions, 0);
	AUTO_CLEAR(sql_rows) rows =
		sql_query(store,
			  "SELECT id, digest, size_bytes, record_count, importers_version, (" OPTION_COLUMNS
			  ") IS (?,?,?,?,?,?,?,?,?,?), device IS ?1"
			  " FROM file_records WHERE run_id = ? AND location = ? ORDER BY id",
			  SQL_ARGS(OPTION_VALUES(options), sql_int(run_id), sql_text(location)));
	while (sql_next(&rows)) {
		struct file_version version = { .id = sql_take_int(&rows) };
		version.content.digest = (uint64_t)sql_take_int(&rows);
		version.content.size_bytes = sql_take_int(&rows);
		version.record_count = sql_take_int(&rows);
		version.importers_version = sql_take_int(&rows);
		version.has_same_options = sql_take_int(&rows);
		version.has_same_device = sql_take_int(&rows);
		g_array_append_val(versions, version);
	}
}

int64_t store_count_files_older_than(struct store *store, int64_t run_id, int64_t importers_version)
{
	return known_or(sql_scalar(store,
				   "SELECT count(*) FROM file_records WHERE run_id = ? AND format NOTNULL AND "
				   "importers_version < ?",
				   SQL_ARGS(sql_int(run_id), sql_int(importers_version))),
			0);
}

void store_each_location(struct store *store, const char *run, location_visitor *visit, void *context)
{
	AUTO_CLEAR(sql_rows) rows = sql_query(
		store, "SELECT location FROM file_records WHERE run_id = (SELECT id FROM run_records WHERE name = ?)",
		SQL_ARGS(sql_text(run)));
	while (sql_next(&rows))
		visit(sql_take_text(&rows), context);
}

static struct labels take_borrowed_labels(struct sql_rows *rows)
{
	struct labels labels = { 0 };
	for (int label = LABEL_RUN; label <= LABEL_ITERATION; label++)
		labels.values[label] = sql_take_text(rows);
	return labels;
}

GArray *store_find_bare_files(struct store *store, const struct selection *selection)
{
	GArray *file_ids = g_array_new(false, false, sizeof(int64_t));
	AUTO_CLEAR(sql_rows) rows = sql_query(store,
					      "SELECT id, run, device, scenario, iteration FROM file_places f"
					      " WHERE NOT EXISTS (SELECT 1 FROM origin_records WHERE file_id = f.id)",
					      SQL_NO_ARGS);
	while (sql_next(&rows)) {
		int64_t id = sql_take_int(&rows);
		struct labels labels = take_borrowed_labels(&rows);
		if (selection_allows_place(selection, &labels))
			g_array_append_val(file_ids, id);
	}
	return file_ids;
}

int64_t store_add_capture(struct store *store, int64_t file_id, const char *scenario, const char *iteration)
{
	return sql_insert(store, "INSERT INTO origin_records VALUES (NULL, ?, ?, ?)",
			  SQL_ARGS(sql_int(file_id), sql_text(scenario), sql_text(iteration)));
}

void store_add_fact(struct store *store, int64_t file_id, const char *key, const char *value)
{
	sql_run(store, "INSERT OR IGNORE INTO fact_records VALUES (?, ?, ?)",
		SQL_ARGS(sql_int(file_id), sql_text(key), sql_text(value)));
}

void store_add_anchor(struct store *store, int64_t capture_id, const struct clock_anchor *anchor)
{
	sql_run(store, "INSERT OR IGNORE INTO anchor_records VALUES (?, ?, ?, ?)",
		SQL_ARGS(sql_int(capture_id), sql_int(known_or(anchor->line, 0)), sql_int(anchor->uptime_ms),
			 sql_int(anchor->realtime_ms)));
}

void store_add_diagnostic(struct store *store, int64_t file_id, const struct diagnostic *diagnostic)
{
	const char *severity = diagnostic->severity == SEVERITY_WARNING ? "warning" : "note";
	sql_run(store, "INSERT INTO diagnostic_records VALUES (?, ?, ?, ?, ?)",
		SQL_ARGS(sql_int(file_id), sql_int(diagnostic->line), sql_text(severity), sql_int(diagnostic->topic),
			 sql_text(diagnostic->message)));
}

void store_load_captures(struct store *store, int64_t run_id, GStringChunk *strings, GArray *captures)
{
	AUTO_CLEAR(sql_rows) rows =
		sql_query(store,
			  "SELECT id, file_id, run, device, scenario, iteration, path, since_first_dump"
			  " FROM origin_places WHERE run_id = ?",
			  SQL_ARGS(sql_int(run_id)));
	while (sql_next(&rows)) {
		struct capture capture = { .id = sql_take_int(&rows), .run_id = run_id };
		capture.file_id = sql_take_int(&rows);
		for (int label = LABEL_RUN; label <= LABEL_ITERATION; label++)
			capture.labels.values[label] = sql_take_name(&rows, strings);
		capture.path = sql_take_name(&rows, strings);
		capture.since_first_dump = sql_take_int(&rows);
		g_array_append_val(captures, capture);
	}
}

#define SELECT_FACTS \
	"SELECT file_id, device, key, value FROM file_records f JOIN fact_records ON file_id = f.id WHERE run_id = ?"

void store_load_facts(struct store *store, int64_t run_id, GStringChunk *strings, GArray *facts)
{
	/* Both orders are the same unless a file has several versions, and the indexes give the second without sorting.
	 */
	bool has_versions =
		sql_scalar(store, "SELECT 1 FROM file_records WHERE run_id = ? GROUP BY location HAVING count(*) > 1",
			   SQL_ARGS(sql_int(run_id))) == 1;
	AUTO_CLEAR(sql_rows) rows = sql_query(store,
					      has_versions ? SELECT_FACTS " ORDER BY location, key, value"
							   : SELECT_FACTS " ORDER BY location, f.id, key",
					      SQL_ARGS(sql_int(run_id)));
	while (sql_next(&rows)) {
		struct fact fact = { .run_id = run_id, .file_id = sql_take_int(&rows) };
		fact.device = sql_take_name(&rows, strings);
		fact.key = sql_take_name(&rows, strings);
		fact.value = sql_take_name(&rows, strings);
		g_array_append_val(facts, fact);
	}
}

void store_each_diagnostic(struct store *store, int64_t run_id, int64_t first_file_id, diagnostic_visitor *visit,
			   void *context)
{
	AUTO_CLEAR(sql_rows) rows =
		sql_query(store,
			  "SELECT run, device, scenario, iteration, path, severity = 'warning', line, topic, message"
			  " FROM all_diagnostics d CROSS JOIN file_places f ON f.id = d.file_id"
			  " WHERE run_id = ? AND d.file_id >= ? ORDER BY path, line, message",
			  SQL_ARGS(sql_int(run_id), sql_int(first_file_id)));
	while (sql_next(&rows)) {
		struct labels labels = take_borrowed_labels(&rows);
		const char *path = sql_take_text(&rows);
		struct diagnostic diagnostic = { .severity = sql_take_int(&rows) ? SEVERITY_WARNING : SEVERITY_NOTE };
		diagnostic.line = sql_take_int(&rows);
		diagnostic.topic = sql_take_int(&rows);
		diagnostic.message = sql_take_text(&rows);
		visit(&labels, path, &diagnostic, context);
	}
}
