#include "analyzer/store/troubled_files.h"

#include "analyzer/store/sql.h"

void store_each_troubled_file(struct store *store, int64_t run_id, GStringChunk *strings, troubled_file_visitor *visit,
			      void *context)
{
	AUTO_CLEAR(sql_rows) rows =
		sql_query(store,
			  "SELECT f.id, run, f.device, f.scenario, f.iteration, path, f.size_bytes,"
			  " record_count IS NOT 0, message, line"
			  " FROM file_places f JOIN file_records r ON r.id = f.id"
			  " LEFT JOIN diagnostic_records d ON d.file_id = f.id AND severity = 'warning'"
			  " WHERE f.run_id = ? AND (record_count = 0 OR message IS NOT NULL)",
			  SQL_ARGS(sql_int(run_id)));
	while (sql_next(&rows)) {
		struct troubled_file file = { .id = sql_take_int(&rows) };
		for (int label = LABEL_RUN; label <= LABEL_ITERATION; label++)
			file.labels.values[label] = sql_take_name(&rows, strings);
		file.path = sql_take_name(&rows, strings);
		file.size_bytes = sql_take_int(&rows);
		file.has_records = sql_take_int(&rows);
		file.warning = sql_take_text(&rows);
		file.line = sql_take_int(&rows);
		visit(&file, context);
	}
}

int64_t store_first_summary_line(struct store *store, int64_t file_id)
{
	return sql_scalar(
		store,
		"SELECT min(line) FROM origin_records o JOIN summary_records ON origin_id = o.id WHERE file_id = ?",
		SQL_ARGS(sql_int(file_id)));
}
