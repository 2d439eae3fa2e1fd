#include "analyzer/store/stored_reports.h"

#include "analyzer/store/sql.h"

#include <xxhash.h>

static int64_t checksum_of(uint64_t context, struct span packed)
{
	return (int64_t)(XXH3_64bits_withSeed(packed.data, packed.size, context) >> 1); /* so it is never UNKNOWN */
}

void store_put_report(struct store *store, int64_t run_id, uint64_t context, struct span packed)
{
	sql_run(store, "REPLACE INTO report_records VALUES (?, ?, ?)",
		SQL_ARGS(sql_int(run_id), sql_int(checksum_of(context, packed)), sql_blob(packed)));
}

GBytes *store_fetch_report(struct store *store, int64_t run_id, uint64_t context)
{
	AUTO_CLEAR(sql_rows) rows = sql_query(store, "SELECT checksum, packed FROM report_records WHERE run_id = ?",
					      SQL_ARGS(sql_int(run_id)));
	if (!sql_next(&rows))
		return NULL;
	int64_t checksum = sql_take_int(&rows);
	struct span packed = sql_take_blob(&rows);
	return checksum == checksum_of(context, packed) ? g_bytes_new(packed.data, packed.size) : NULL;
}

void store_drop_report(struct store *store, int64_t run_id)
{
	sql_run(store, "DELETE FROM report_records WHERE run_id = ?", SQL_ARGS(sql_int(run_id)));
}

void store_drop_marked_reports(struct store *store)
{
	sql_run(store,
		"DELETE FROM report_records WHERE run_id IN (SELECT run_id FROM file_records WHERE id IN marked_files)",
		SQL_NO_ARGS);
}

void store_drop_all_reports(struct store *store, bool is_reading)
{
	sql_script(store, is_reading ? "CREATE TEMP TABLE IF NOT EXISTS report_records (run_id, checksum, packed)"
				     : "DELETE FROM report_records");
}

static bool sum_exceeds(struct store *store, const char *sql, int64_t run_id, int64_t limit)
{
	AUTO_CLEAR(sql_rows) rows = sql_query(store, sql, SQL_ARGS(sql_int(run_id)));
	int64_t sum = 0;
	while (sum <= limit && sql_next(&rows))
		sum = saturating_add(sum, known_or(sql_take_int(&rows), 0));
	return sum > limit;
}

bool store_run_exceeds_bytes(struct store *store, int64_t run_id, int64_t file_bytes)
{
	return sum_exceeds(store, "SELECT size_bytes FROM file_records WHERE run_id = ?", run_id, file_bytes);
}

#define FROM_DUMPS_OF_RUN " FROM track_records k CROSS JOIN table_records ON track_id = k.id WHERE run_id = ?"

bool store_run_exceeds_rows(struct store *store, int64_t run_id, int64_t printed_rows)
{
	return sum_exceeds(store, "SELECT row_count" FROM_DUMPS_OF_RUN, run_id, printed_rows);
}

bool store_run_exceeds_dumps(struct store *store, int64_t run_id, int64_t dumps)
{
	return sum_exceeds(store, "SELECT 1" FROM_DUMPS_OF_RUN, run_id, dumps);
}

bool store_run_has_causes(struct store *store, int64_t run_id)
{
	return is_known(sql_scalar(store,
				   "SELECT 1 FROM trace_process_records CROSS JOIN origin_records o ON o.id = origin_id"
				   " CROSS JOIN file_records f ON f.id = o.file_id WHERE run_id = ? LIMIT 1",
				   SQL_ARGS(sql_int(run_id))));
}
