#include "analyzer/store/measurements.h"

#include "analyzer/store/sql.h"

void store_add_measurement(struct store *store, int64_t capture_id, const struct measurement *measurement)
{
	sql_run(store, "INSERT INTO measurement_records VALUES (?, ?, ?, ?, ?)",
		SQL_ARGS(sql_int(capture_id), sql_text(measurement->package), sql_text(measurement->name),
			 sql_real(measurement->value), sql_text(measurement->unit)));
}

void store_load_measurements(struct store *store, struct id_range capture_ids, GStringChunk *strings,
			     GArray *measurements)
{
	AUTO_CLEAR(sql_rows) rows = sql_query(
		store,
		"SELECT origin_id, package, name, value, unit FROM measurement_records WHERE origin_id" SQL_IN_RANGE,
		SQL_RANGE_ARGS(capture_ids));
	while (sql_next(&rows)) {
		struct stored_measurement stored = { .capture_id = sql_take_int(&rows) };
		stored.measurement.package = sql_take_name(&rows, strings);
		stored.measurement.name = sql_take_name(&rows, strings);
		stored.measurement.value = sql_take_real(&rows);
		stored.measurement.unit = sql_take_name(&rows, strings);
		g_array_append_val(measurements, stored);
	}
}
