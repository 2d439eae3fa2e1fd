#include "analyzer/store/events.h"

#include "analyzer/model/records.h"
#include "analyzer/store/sql.h"

#include <math.h>

/* The first columns of both tables: the records of events, and the counted events. */
#define EVENT_COLUMNS \
	"origin_id, kind, source, line, is_of_earlier_boot, duration_ns, pid, tid, process, package, name, value, " \
	"details"
#define EVENT_VALUES(capture_id, event) \
	sql_int(capture_id), sql_text(event_kinds[(event)->kind].name), sql_text(event_source_name((event)->source)), \
		sql_int((event)->line), sql_int((event)->is_of_earlier_boot), sql_int((event)->duration_ns), \
		sql_int((event)->pid), sql_int((event)->tid), sql_text((event)->process), sql_text((event)->package), \
		sql_text((event)->name), sql_real((event)->value), sql_text((event)->details)
#define SELECT_RECORDS "SELECT " EVENT_COLUMNS ", clock, time_ns, utc_offset_s, digest FROM event_records"

#define OF_DEVICE " origin_id IN (SELECT id FROM origin_places WHERE run_id = ?1 AND device IS ?2)"
#define DEVICE_ARGS(device) SQL_ARGS(sql_int((device).run_id), sql_text((device).device))

void store_add_event(struct store *store, int64_t capture_id, const struct event *event)
{
	sql_run(store, "INSERT INTO event_records VALUES (?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?)",
		SQL_ARGS(EVENT_VALUES(capture_id, event), sql_text(stamp_clock_name(event->stamp.clock)),
			 sql_int(event->stamp.time_ns), sql_int(event->stamp.utc_offset_s), sql_int(event->digest)));
}

void store_add_counted_event(struct store *store, const struct counted_event *event)
{
	const struct event_kind_info *kind = &event_kinds[event->event.kind];
	sql_run(store, "INSERT INTO counted_event_records VALUES (?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?)",
		SQL_ARGS(EVENT_VALUES(event->capture_id, &event->event), sql_int(event->sources), sql_int(event->axis),
			 sql_int(event->moment), sql_int(event->has_year), sql_int(event->unix_ms),
			 sql_int(event->start_ns), sql_int(event->is_start_approximate), sql_text(kind->unit),
			 sql_int(kind->role == EVENT_ROLE_CONTEXT)));
}

/* Returns false at the end. Kinds that only a later gfxreport knows are passed over. */
static bool next_event(struct sql_rows *rows, int64_t *capture_id, struct event *event)
{
	while (sql_next(rows)) {
		*capture_id = sql_take_int(rows);
		enum event_kind kind = event_kind_named(sql_take_text(rows));
		if (kind == EVENT_KIND_COUNT)
			continue;
		enum event_source source = event_source_named(sql_take_text(rows));
		*event = event_of(kind, source, sql_take_int(rows));
		event->is_of_earlier_boot = sql_take_int(rows);
		event->duration_ns = sql_take_int(rows);
		event->pid = sql_take_int(rows);
		event->tid = sql_take_int(rows);
		event->process = sql_take_text(rows);
		event->package = sql_take_text(rows);
		event->name = sql_take_text(rows);
		event->value = sql_take_real(rows);
		event->details = sql_take_text(rows);
		return true;
	}
	return false;
}

static void visit_records(struct sql_rows *rows, event_record_visitor *visit, void *context)
{
	int64_t capture_id;
	for (struct event event; next_event(rows, &capture_id, &event);) {
		event.stamp.clock = stamp_clock_named(sql_take_text(rows));
		event.stamp.time_ns = sql_take_int(rows);
		event.stamp.utc_offset_s = sql_take_int(rows);
		event.digest = sql_take_int(rows);
		visit(capture_id, &event, context);
	}
}

void store_each_event_record(struct store *store, int64_t capture_id, event_record_visitor *visit, void *context)
{
	AUTO_CLEAR(sql_rows) rows =
		sql_query(store, SELECT_RECORDS " WHERE origin_id = ? ORDER BY rowid", SQL_ARGS(sql_int(capture_id)));
	visit_records(&rows, visit, context);
}

struct ordering {
	struct event_order order;
	void *context;
	int64_t *keys;
};

static int64_t integer_of(sqlite3_value *value)
{
	return sqlite3_value_type(value) == SQLITE_NULL ? UNKNOWN : sqlite3_value_int64(value);
}

static const char *text_of(sqlite3_value *value)
{
	return (const char *)sqlite3_value_text(value);
}

#define ORDER_CALL "event_order(origin_id, source, line, is_of_earlier_boot, pid, tid, process, clock, time_ns, digest)"

/* An SQL function that returns a record's sort keys as a blob, whose bytes sort as the keys do. */
static void event_order(sqlite3_context *call, G_GNUC_UNUSED int count, sqlite3_value **values)
{
	const struct ordering *ordering = sqlite3_user_data(call);
	struct event event = event_of(0, event_source_named(text_of(values[1])), integer_of(values[2]));
	event.is_of_earlier_boot = integer_of(values[3]);
	event.pid = integer_of(values[4]);
	event.tid = integer_of(values[5]);
	event.process = text_of(values[6]);
	event.stamp.clock = stamp_clock_named(text_of(values[7]));
	event.stamp.time_ns = integer_of(values[8]);
	event.digest = integer_of(values[9]);
	int64_t *keys = ordering->keys;
	ordering->order.keys_of(integer_of(values[0]), &event, keys, ordering->context);
	for (size_t i = 0; i < ordering->order.key_count; i++)
		keys[i] = GINT64_TO_BE(keys[i] ^ INT64_MIN);
	/* NOLINTNEXTLINE(performance-no-int-to-ptr): SQLITE_TRANSIENT is such a cast */
	sqlite3_result_blob64(call, keys, ordering->order.key_count * sizeof *keys, SQLITE_TRANSIENT);
}

void store_each_event_record_in_order(struct store *store, struct run_device device, struct event_order order,
				      event_record_visitor *visit, void *context)
{
	g_autofree int64_t *keys = g_new(int64_t, order.key_count);
	struct ordering ordering = { order, context, keys };
	int flags = SQLITE_UTF8 | SQLITE_DIRECTONLY;
	if (sqlite3_create_function(store->db, "event_order", -1, flags, &ordering, event_order, NULL, NULL) !=
	    SQLITE_OK)
		sql_fail(store);
	struct sql_rows rows =
		sql_query(store, SELECT_RECORDS " WHERE" OF_DEVICE " ORDER BY " ORDER_CALL, DEVICE_ARGS(device));
	visit_records(&rows, visit, context);
	sql_rows_clear(&rows);
	sqlite3_create_function(store->db, "event_order", -1, flags, NULL, NULL, NULL, NULL);
}

void store_each_counted_event(struct store *store, struct run_device device, stored_event_visitor *visit, void *context)
{
	AUTO_CLEAR(sql_rows) rows =
		sql_query(store,
			  "SELECT " EVENT_COLUMNS
			  ", sources, axis, moment, has_year, time_unix_ms, start_ns, is_start_approximate"
			  " FROM counted_event_records WHERE" OF_DEVICE
			  " ORDER BY axis, CASE axis WHEN 2 THEN origin_id END, ifnull(process, pid),"
			  " moment - CASE axis WHEN 2 THEN 0 ELSE ifnull(duration_ns, 0) / 1000000 END, rowid",
			  DEVICE_ARGS(device));
	for (struct counted_event event; next_event(&rows, &event.capture_id, &event.event);) {
		event.sources = (unsigned)sql_take_int(&rows);
		event.axis = (enum time_axis)sql_take_int(&rows);
		event.moment = sql_take_int(&rows);
		event.has_year = sql_take_int(&rows);
		event.unix_ms = sql_take_int(&rows);
		event.start_ns = sql_take_int(&rows);
		event.is_start_approximate = sql_take_int(&rows);
		visit(&event, context);
	}
}

int64_t store_latest_local_ms(struct store *store, struct run_device device)
{
	return sql_scalar(store, "SELECT max(moment) FROM counted_event_records WHERE axis = 0 AND" OF_DEVICE,
			  DEVICE_ARGS(device));
}

void store_delete_counted_events(struct store *store, struct run_device device)
{
	sql_run(store, "DELETE FROM counted_event_records WHERE" OF_DEVICE, DEVICE_ARGS(device));
}

static GArray *load_devices(struct store *store, const char *sql, struct sql_arguments arguments, GStringChunk *strings)
{
	GArray *devices = g_array_new(false, false, sizeof(struct run_device));
	AUTO_CLEAR(sql_rows) rows = sql_query(store, sql, arguments);
	while (sql_next(&rows)) {
		struct run_device device = { .run_id = sql_take_int(&rows) };
		device.device = sql_take_name(&rows, strings);
		g_array_append_val(devices, device);
	}
	return devices;
}

/* The first EXISTS spares a database that has no events. The + keeps SQLite from walking all files in order of run. */
/* clang-format off */
#define DEVICES_WITH(table, files) \
	"SELECT * FROM (SELECT DISTINCT +run_id AS run_id, device FROM file_records" \
	" WHERE EXISTS (SELECT 1 FROM " table ") AND " files ") d" \
	" WHERE EXISTS (SELECT 1 FROM origin_places o WHERE o.run_id = d.run_id AND o.device IS d.device" \
	" AND EXISTS (SELECT 1 FROM " table " WHERE origin_id = o.id)) ORDER BY 1, 2"
/* clang-format on */

GArray *store_devices_with_events(struct store *store, int64_t first_file_id, GStringChunk *strings)
{
	return load_devices(store, DEVICES_WITH("event_records", "id >= ?"), SQL_ARGS(sql_int(first_file_id)), strings);
}

GArray *store_marked_devices_with_events(struct store *store, GStringChunk *strings)
{
	return load_devices(store, DEVICES_WITH("event_records", "id IN marked_files"), SQL_NO_ARGS, strings);
}

GArray *store_devices_with_counted_events(struct store *store, int64_t run_id, GStringChunk *strings)
{
	return load_devices(store, DEVICES_WITH("counted_event_records", "run_id = ?"), SQL_ARGS(sql_int(run_id)),
			    strings);
}

#define FACT(key) "(SELECT value FROM fact_records WHERE file_id = f.id AND key = '" key "')"

GArray *store_load_event_captures(struct store *store, struct run_device device, GStringChunk *strings)
{
	GArray *captures = g_array_new(false, false, sizeof(struct event_capture));
	/* clang-format off */
	AUTO_CLEAR(sql_rows) rows = sql_query(store,
		"SELECT o.id, o.scenario, o.iteration, location, digest, package, interval_ns,"
		FACT(FACT_REPORT_TIME) "," FACT(FACT_TIME_ZONE) "," FACT(FACT_REFRESH_HZ)
		" FROM file_records f JOIN origin_records o ON o.file_id = f.id WHERE run_id = ? AND device IS ?"
		" AND EXISTS (SELECT 1 FROM event_records WHERE origin_id = o.id)",
		DEVICE_ARGS(device));
	/* clang-format on */
	while (sql_next(&rows)) {
		struct event_capture capture = { .id = sql_take_int(&rows) };
		capture.scenario = sql_take_name(&rows, strings);
		capture.iteration = sql_take_name(&rows, strings);
		capture.location = sql_take_name(&rows, strings);
		capture.digest = sql_take_int(&rows);
		capture.package = sql_take_name(&rows, strings);
		capture.interval_ns = sql_take_int(&rows);
		capture.report_time = sql_take_name(&rows, strings);
		capture.time_zone = sql_take_name(&rows, strings);
		capture.refresh_hz = sql_take_name(&rows, strings);
		g_array_append_val(captures, capture);
	}
	return captures;
}

void store_each_summarised_process(struct store *store, struct run_device device, process_visitor *visit, void *context)
{
	AUTO_CLEAR(sql_rows) rows = sql_query(store,
					      "SELECT DISTINCT origin_id, pid, process FROM summary_records WHERE pid "
					      "NOTNULL AND process NOTNULL AND" OF_DEVICE,
					      DEVICE_ARGS(device));
	while (sql_next(&rows)) {
		int64_t capture_id = sql_take_int(&rows);
		int64_t pid = sql_take_int(&rows);
		visit(capture_id, pid, sql_take_text(&rows), context);
	}
}
