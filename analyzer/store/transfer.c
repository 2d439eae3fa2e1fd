#include "analyzer/store/transfer.h"

#include "analyzer/store/sql.h"

GArray *store_load_files(struct store *store, int64_t run_id, GStringChunk *strings)
{
	GArray *files = g_array_new(false, false, sizeof(struct stored_file));
	AUTO_CLEAR(sql_rows) rows = sql_query(store,
					      "SELECT id, location, format, digest, size_bytes, record_count, device, "
					      "scenario, iteration, package, model,"
					      " interval_ns, forgiveness_ns, reported_twice, since_first_dump, cores "
					      "FROM file_records WHERE run_id = ? ORDER BY id",
					      SQL_ARGS(sql_int(run_id)));
	while (sql_next(&rows)) {
		struct stored_file file = { .id = sql_take_int(&rows) };
		struct file_options *options = &file.options;
		file.location = sql_take_name(&rows, strings);
		file.format = sql_take_name(&rows, strings);
		file.content.digest = (uint64_t)sql_take_int(&rows);
		file.content.size_bytes = sql_take_int(&rows);
		file.record_count = sql_take_int(&rows);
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

GArray *store_load_origins_of_file(struct store *store, int64_t file_id, GStringChunk *strings)
{
	GArray *origins = g_array_new(false, false, sizeof(struct origin));
	AUTO_CLEAR(sql_rows) rows =
		sql_query(store, "SELECT id, scenario, iteration FROM origin_records WHERE file_id = ? ORDER BY id",
			  SQL_ARGS(sql_int(file_id)));
	while (sql_next(&rows)) {
		struct origin origin = { .id = sql_take_int(&rows) };
		for (int label = LABEL_SCENARIO; label <= LABEL_ITERATION; label++)
			origin.labels.values[label] = sql_take_name(&rows, strings);
		g_array_append_val(origins, origin);
	}
	return origins;
}

struct id_pair {
	int64_t from;
	int64_t to;
};

struct transfer transfer_between(struct store *from, struct store *to)
{
	return (struct transfer){ from, to, g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL) };
}

void transfer_clear(struct transfer *transfer)
{
	g_hash_table_unref(transfer->summary_ids);
}

int64_t transferred_summary_id(const struct transfer *transfer, int64_t from_id)
{
	const struct id_pair *pair = g_hash_table_lookup(transfer->summary_ids, &from_id);
	return pair ? pair->to : UNKNOWN;
}

static const char *insert_sql_for(const char *table, sqlite3_stmt *select)
{
	g_autoptr(GString) sql = g_string_new(NULL);
	g_string_printf(sql, "INSERT INTO %s VALUES (", table);
	sql_append_placeholders(sql, (size_t)sqlite3_column_count(select));
	return g_intern_string(g_string_append_c(sql, ')')->str);
}

/* Column by column, so that one that is added to the schema is copied too. Only summaries have an `id`. */
static void copy_row(struct transfer *transfer, sqlite3_stmt *select, sqlite3_stmt *insert, const char *owner,
		     int64_t owner_id)
{
	int64_t old_id = UNKNOWN;
	for (int column = 0; column < sqlite3_column_count(select); column++) {
		const char *name = sqlite3_column_name(select, column);
		int64_t summary_id = strcmp(name, "process_summary_id") == 0
					     ? transferred_summary_id(transfer, sqlite3_column_int64(select, column))
					     : UNKNOWN;
		if (strcmp(name, "id") == 0) {
			old_id = sqlite3_column_int64(select, column);
			sqlite3_bind_null(insert, column + 1);
		} else if (strcmp(name, owner) == 0 || is_known(summary_id)) {
			sqlite3_bind_int64(insert, column + 1, known_or(summary_id, owner_id));
		} else {
			sqlite3_bind_value(insert, column + 1, sqlite3_column_value(select, column));
		}
	}
	AUTO_CLEAR(sql_rows) inserted = { transfer->to, insert, 0 };
	sql_next(&inserted);
	if (is_known(old_id))
		g_hash_table_add(transfer->summary_ids,
				 g_memdup2(&(struct id_pair){ old_id, sqlite3_last_insert_rowid(transfer->to->db) },
					   sizeof(struct id_pair)));
}

static int64_t copy_rows(struct transfer *transfer, const char *table, const char *owner, struct id_pair owner_ids)
{
	g_autofree char *select = g_strdup_printf("SELECT * FROM %s WHERE %s = ?", table, owner);
	AUTO_CLEAR(sql_rows) rows =
		sql_query(transfer->from, g_intern_string(select), SQL_ARGS(sql_int(owner_ids.from)));
	sqlite3_stmt *insert = NULL;
	int64_t count = 0;
	for (; sql_next(&rows); count++) {
		insert = insert ?: sql_statement(transfer->to, insert_sql_for(table, rows.statement));
		if (insert)
			copy_row(transfer, rows.statement, insert, owner, owner_ids.to);
	}
	return count;
}

void transfer_file_notes(struct transfer *transfer, int64_t from_file_id, int64_t to_file_id)
{
	g_hash_table_remove_all(transfer->summary_ids);
	copy_rows(transfer, "fact_records", "file_id", (struct id_pair){ from_file_id, to_file_id });
	copy_rows(transfer, "diagnostic_records", "file_id", (struct id_pair){ from_file_id, to_file_id });
}

struct transferred transfer_plain_records(struct transfer *transfer, int64_t from_origin_id, int64_t to_origin_id)
{
	struct id_pair origin_ids = { from_origin_id, to_origin_id };
	copy_rows(transfer, "anchor_records", "origin_id", origin_ids);
	struct transferred counts = { .summaries = copy_rows(transfer, "summary_records", "origin_id", origin_ids) };
	counts.measurements = copy_rows(transfer, "measurement_records", "origin_id", origin_ids);
	return counts;
}

void transfer_run_notes(struct transfer *transfer, const char *notes, const char *to_run_name)
{
	if (notes)
		sql_run(transfer->to,
			"UPDATE run_records SET notes = json_patch(ifnull(notes, '{}'), ?) WHERE name = ?",
			SQL_ARGS(sql_text(notes), sql_text(to_run_name)));
}
