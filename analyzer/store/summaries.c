#include "analyzer/store/summaries.h"

#include "analyzer/base/pack.h"
#include "analyzer/store/histogram_json.h"
#include "analyzer/store/sql.h"

#define DERIVED_COLUMNS "period, rank_major, rank_minor, cache"
#define DERIVED_VALUES(place, cache) \
	sql_int((place)->period), sql_int((place)->rank_major), sql_int((place)->rank_minor), \
		sql_blob(span_of_string(cache))
#define HEAD_COLUMNS \
	"process_summary_id, source, package, process, pid, window_name, window_id, line, uptime_ms, stats_since_ns," \
	" version_code, start_unix_ms, end_unix_ms, pipeline, is_filtered, is_echo, is_saved_file"

enum {
	FIRST_FIGURE = 22, /* after the capture, the derived columns and the head */
	COLUMN_COUNT = FIRST_FIGURE + COUNTER_COUNT + PERCENTILE_COUNT + BUCKET_SCALE_COUNT + TIMELINE_COUNTER_COUNT,
	CACHE_ROOM_BYTES = 256,
};

static const char *sql_around_figures(const char *before, const char *after)
{
	g_autoptr(GString) sql = g_string_new(before);
	for (int i = 0; i < COUNTER_COUNT; i++)
		g_string_append_printf(sql, ", %s", counter_infos[i].key);
	for (int i = 0; i < PERCENTILE_COUNT; i++)
		g_string_append_printf(sql, ", %s", percentile_infos[i].key);
	for (int i = 0; i < BUCKET_SCALE_COUNT; i++)
		g_string_append_printf(sql, ", %s", bucket_scales[i].key);
	for (int i = 0; i < TIMELINE_COUNTER_COUNT; i++)
		g_string_append_printf(sql, ", %s", timeline_infos[i].key);
	return g_intern_string(g_string_append(sql, after)->str);
}

static const char *insert_sql(void)
{
	static const char *sql;
	if (!sql) {
		g_autoptr(GString) values = g_string_new(") VALUES (");
		sql_append_placeholders(values, COLUMN_COUNT);
		sql = sql_around_figures("INSERT INTO summary_records (origin_id, " DERIVED_COLUMNS ", " HEAD_COLUMNS,
					 g_string_append_c(values, ')')->str);
	}
	return sql;
}

int64_t store_add_summary(struct store *store, int64_t capture_id, const struct summary *summary,
			  const struct period_place *place, int64_t process_summary_id)
{
	const struct subject *subject = &summary->subject;
	const struct profile *profile = &summary->printed.profile;
	g_autoptr(GString) cache = g_string_sized_new(CACHE_ROOM_BYTES);
	summary_cache_pack(summary, place, cache);
	struct sql_value values[COLUMN_COUNT] = {
		sql_int(capture_id),
		DERIVED_VALUES(place, cache),
		sql_int(process_summary_id),
		sql_text(source_name(summary->source)),
		sql_text(subject->package),
		sql_text(subject->process),
		sql_int(subject->pid),
		sql_text(subject->window_name),
		sql_text(subject->window_id),
		sql_int(summary->line),
		sql_int(summary->uptime_ms),
		sql_int(summary->stats_since_ns),
		sql_int(summary->version_code),
		sql_int(summary->start_unix_ms),
		sql_int(summary->end_unix_ms),
		sql_int(summary->pipeline),
		sql_int(summary->is_filtered),
		sql_int(summary->is_echo),
		sql_int(summary->is_saved_file),
	};
	size_t count = FIRST_FIGURE;
	for (int i = 0; i < COUNTER_COUNT; i++)
		values[count++] = sql_int(profile->counters[i]);
	for (int i = 0; i < PERCENTILE_COUNT; i++)
		values[count++] = sql_int(summary->printed.percentiles_ms[i]);
	char *histograms[BUCKET_SCALE_COUNT];
	for (enum histogram_kind kind = 0; kind < BUCKET_SCALE_COUNT; kind++) {
		histograms[kind] = histogram_to_json(&profile->histograms[kind], kind);
		values[count++] = sql_text(histograms[kind]);
	}
	for (enum timeline_counter i = 0; i < TIMELINE_COUNTER_COUNT; i++)
		values[count++] = sql_int(profile_timeline(profile, i));
	int64_t id = sql_insert(store, insert_sql(), (struct sql_arguments){ values, count });
	for (int i = 0; i < BUCKET_SCALE_COUNT; i++)
		g_free(histograms[i]);
	return id;
}

static void take_summary(struct sql_rows *rows, struct summary *summary)
{
	summary_init(summary, source_named(sql_take_text(rows)));
	summary->subject.package = sql_take_text(rows);
	summary->subject.process = sql_take_text(rows);
	summary->subject.pid = sql_take_int(rows);
	summary->subject.window_name = sql_take_text(rows);
	summary->subject.window_id = sql_take_text(rows);
	summary->line = sql_take_int(rows);
	summary->uptime_ms = sql_take_int(rows);
	summary->stats_since_ns = sql_take_int(rows);
	summary->version_code = sql_take_int(rows);
	summary->start_unix_ms = sql_take_int(rows);
	summary->end_unix_ms = sql_take_int(rows);
	summary->pipeline = sql_take_int(rows);
	summary->is_filtered = sql_take_int(rows);
	summary->is_echo = sql_take_int(rows);
	summary->is_saved_file = sql_take_int(rows);
	struct printed_profile *printed = &summary->printed;
	for (int i = 0; i < COUNTER_COUNT; i++)
		printed->profile.counters[i] = sql_take_int(rows);
	for (int i = 0; i < PERCENTILE_COUNT; i++)
		printed->percentiles_ms[i] = sql_take_int(rows);
	for (enum histogram_kind kind = 0; kind < BUCKET_SCALE_COUNT; kind++)
		histogram_from_json(sql_take_blob(rows), kind, &printed->profile.histograms[kind]);
	for (enum timeline_counter i = 0; i < TIMELINE_COUNTER_COUNT; i++)
		profile_set_timeline(&printed->profile, i, sql_take_int(rows));
}

void store_each_summary(struct store *store, struct id_range capture_ids, summary_visitor *visit, void *context)
{
	static const char *sql;
	if (!sql)
		sql = sql_around_figures("SELECT id, " HEAD_COLUMNS,
					 " FROM summary_records WHERE origin_id" SQL_IN_RANGE
					 " ORDER BY origin_id, id");
	AUTO_CLEAR(sql_rows) rows = sql_query(store, sql, SQL_RANGE_ARGS(capture_ids));
	while (sql_next(&rows)) {
		struct stored_summary stored = { .id = sql_take_int(&rows) };
		stored.process_summary_id = sql_take_int(&rows);
		take_summary(&rows, &stored.summary);
		if (stored.summary.source != SOURCE_COUNT)
			visit(&stored, context);
	}
}

void store_refresh_summary(struct store *store, const struct stored_summary *stored, const struct period_place *place)
{
	g_autoptr(GString) cache = g_string_sized_new(CACHE_ROOM_BYTES);
	summary_cache_pack(&stored->summary, place, cache);
	sql_run(store, "UPDATE summary_records SET (" DERIVED_COLUMNS ") = (?,?,?,?) WHERE id = ?",
		SQL_ARGS(DERIVED_VALUES(place, cache), sql_int(stored->id)));
}

void store_refresh_dump_periods(struct store *store)
{
	sql_run(store,
		"UPDATE table_records AS t SET period = ifnull("
		"(SELECT period FROM summary_records WHERE id = coalesce(t.summary_id, t.process_summary_id)), 0)",
		SQL_NO_ARGS);
}
