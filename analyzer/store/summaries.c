#include "analyzer/store/summaries.h"

#include "analyzer/store/sql.h"

#define HEAD_COLUMNS \
	"origin_id, period, rank_major, rank_minor, process_summary_id, figure_count, source, package, process, pid," \
	" window_name, window_id, line, uptime_ms, stats_since_ns, version_code, start_unix_ms, end_unix_ms, " \
	"pipeline," \
	" is_filtered, is_echo, is_saved_file"

enum {
	HEAD_COLUMN_COUNT = 22,
	COLUMN_COUNT =
		HEAD_COLUMN_COUNT + COUNTER_COUNT + PERCENTILE_COUNT + BUCKET_SCALE_COUNT + TIMELINE_COUNTER_COUNT,
};

static const char *sql_around_figures(const char *before, bool has_timeline, const char *after)
{
	g_autoptr(GString) sql = g_string_new(before);
	for (int i = 0; i < COUNTER_COUNT; i++)
		g_string_append_printf(sql, ", %s", counter_infos[i].key);
	for (int i = 0; i < PERCENTILE_COUNT; i++)
		g_string_append_printf(sql, ", %s", percentile_infos[i].key);
	for (int i = 0; i < BUCKET_SCALE_COUNT; i++)
		g_string_append_printf(sql, ", %s", bucket_scales[i].key);
	for (int i = 0; has_timeline && i < TIMELINE_COUNTER_COUNT; i++)
		g_string_append_printf(sql, ", %s", timeline_infos[i].key);
	return g_intern_string(g_string_append(sql, after)->str);
}

static const char *insert_sql(void)
{
	static const char *sql;
	if (!sql) {
		g_autoptr(GString) values = g_string_new(") VALUES (");
		sql_append_placeholders(values, COLUMN_COUNT);
		sql = sql_around_figures("INSERT INTO summary_records (" HEAD_COLUMNS, true,
					 g_string_append_c(values, ')')->str);
	}
	return sql;
}

static void append_digits(GString *text, int64_t value)
{
	char digits[20];
	size_t first = sizeof digits;
	do
		digits[--first] = (char)('0' + value % 10);
	while (value /= 10);
	g_string_append_len(text, digits + first, (gssize)(sizeof digits - first));
}

/* {"5":120,"6":3}. NULL for a histogram that was not printed. */
static char *histogram_to_json(const struct histogram *histogram, const struct bucket_scale *scale)
{
	if (!histogram->known)
		return NULL;
	GString *json = g_string_sized_new(512);
	g_string_append_c(json, '{');
	for (int bucket = 0; bucket < scale->count; bucket++) {
		if (histogram->frames[bucket] <= 0)
			continue;
		g_string_append(json, json->len > 1 ? ",\"" : "\"");
		append_digits(json, scale->label_ms(bucket));
		g_string_append(json, "\":");
		append_digits(json, histogram->frames[bucket]);
	}
	return g_string_free(g_string_append_c(json, '}'), false);
}

static void histogram_from_json(struct span json, enum histogram_kind kind, struct histogram *histogram)
{
	histogram->known = span_take_prefix(&json, "{");
	const struct bucket_scale *scale = &bucket_scales[kind];
	int bucket = -1;
	int64_t label_ms;
	int64_t frames;
	while (span_take_prefix(&json, "\"") && span_take_i64(&json, &label_ms) && span_take_prefix(&json, "\":") &&
	       span_take_i64(&json, &frames)) {
		bool is_next = bucket + 1 < scale->count && scale->label_ms(bucket + 1) == label_ms;
		bucket = is_next ? bucket + 1 : bucket_of_label(kind, label_ms);
		if (bucket >= 0)
			histogram->frames[bucket] = frames;
		span_take_prefix(&json, ",");
	}
}

int64_t store_add_summary(struct store *store, int64_t origin_id, const struct summary *summary,
			  const struct period_place *place, int64_t process_summary_id)
{
	const struct subject *subject = &summary->subject;
	struct sql_value values[COLUMN_COUNT] = {
		sql_int(origin_id),
		sql_int(place->period),
		sql_int(place->rank_major),
		sql_int(place->rank_minor),
		sql_int(process_summary_id),
		sql_int(place->figure_count),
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
	size_t count = HEAD_COLUMN_COUNT;
	for (int i = 0; i < COUNTER_COUNT; i++)
		values[count++] = sql_int(summary->printed.profile.counters[i]);
	for (int i = 0; i < PERCENTILE_COUNT; i++)
		values[count++] = sql_int(summary->printed.percentiles_ms[i]);
	char *histograms[BUCKET_SCALE_COUNT];
	for (int i = 0; i < BUCKET_SCALE_COUNT; i++) {
		histograms[i] = histogram_to_json(&summary->printed.profile.histograms[i], &bucket_scales[i]);
		values[count++] = sql_text(histograms[i]);
	}
	for (enum timeline_counter i = 0; i < TIMELINE_COUNTER_COUNT; i++)
		values[count++] = sql_int(profile_timeline(&summary->printed.profile, i));
	int64_t id = sql_insert(store, insert_sql(), (struct sql_arguments){ values, count });
	for (int i = 0; i < BUCKET_SCALE_COUNT; i++)
		g_free(histograms[i]);
	return id;
}

static void take_summary(struct sql_rows *rows, struct printed_summary *summary)
{
	struct printed_profile *printed = &summary->printed;
	summary->stats_since_ns = sql_take_int(rows);
	summary->is_filtered = sql_take_int(rows);
	for (int i = 0; i < COUNTER_COUNT; i++)
		printed->profile.counters[i] = sql_take_int(rows);
	for (int i = 0; i < PERCENTILE_COUNT; i++)
		printed->percentiles_ms[i] = sql_take_int(rows);
	for (enum histogram_kind kind = 0; kind < BUCKET_SCALE_COUNT; kind++)
		histogram_from_json(sql_take_blob(rows), kind, &printed->profile.histograms[kind]);
	for (enum timeline_counter i = 0; rows->column < sqlite3_column_count(rows->statement); i++)
		profile_set_timeline(&printed->profile, i, sql_take_int(rows));
}

void store_fetch_summary(struct store *store, int64_t id, struct printed_summary *summary)
{
	/* Only timestats fills the timeline's columns, which are nearly half of all, so the first try leaves them out.
	 */
	static const char *tries[2];
	if (!tries[0]) {
		const char *head = "SELECT stats_since_ns, is_filtered";
		tries[0] = sql_around_figures(head, false,
					      " FROM summary_records WHERE id = ? AND source != 'sf-timestats'");
		tries[1] = sql_around_figures(head, true, " FROM summary_records WHERE id = ?");
	}
	printed_profile_init(&summary->printed);
	summary->stats_since_ns = UNKNOWN;
	summary->is_filtered = false;
	for (size_t i = 0; i < G_N_ELEMENTS(tries); i++) {
		AUTO_CLEAR(sql_rows) rows = sql_query(store, tries[i], SQL_ARGS(sql_int(id)));
		if (sql_next(&rows)) {
			take_summary(&rows, summary);
			return;
		}
	}
}

void store_load_summary_heads(struct store *store, int64_t run_id, GStringChunk *strings, GArray *heads)
{
	AUTO_CLEAR(sql_rows) rows = sql_query(store,
					      "SELECT s.id, origin_id, period, process_summary_id, figure_count, "
					      "source, s.package, window_name, pid, line,"
					      " uptime_ms, stats_since_ns, version_code, start_unix_ms, end_unix_ms, "
					      "pipeline, is_saved_file, total_frames"
					      " FROM file_records f JOIN origin_records o ON o.file_id = f.id JOIN "
					      "summary_records s ON s.origin_id = o.id"
					      " WHERE run_id = ? AND NOT is_echo",
					      SQL_ARGS(sql_int(run_id)));
	while (sql_next(&rows)) {
		struct summary_head head = { .id = sql_take_int(&rows) };
		head.origin_id = sql_take_int(&rows);
		head.period = sql_take_int(&rows);
		head.process_summary_id = sql_take_int(&rows);
		head.figure_count = sql_take_int(&rows);
		head.source = source_named(sql_take_text(&rows));
		head.package = sql_take_name(&rows, strings);
		head.window_name = sql_take_name(&rows, strings);
		head.pid = sql_take_int(&rows);
		head.line = sql_take_int(&rows);
		head.uptime_ms = sql_take_int(&rows);
		head.stats_since_ns = sql_take_int(&rows);
		head.version_code = sql_take_int(&rows);
		head.start_unix_ms = sql_take_int(&rows);
		head.end_unix_ms = sql_take_int(&rows);
		head.pipeline = sql_take_int(&rows);
		head.is_saved_file = sql_take_int(&rows);
		head.total_frames = sql_take_int(&rows);
		if (head.source != SOURCE_COUNT)
			g_array_append_val(heads, head);
	}
}
