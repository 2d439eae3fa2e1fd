#include "analyzer/store/summary_cache.h"

#include "analyzer/base/pack.h"
#include "analyzer/store/sql.h"

void summary_cache_pack(const struct summary *summary, const struct period_place *place, GString *packed)
{
	pack_unsigned(packed, summary->source);
	pack_signed(packed, place->figure_count);
	pack_optional(packed, summary->line);
	pack_optional(packed, summary->uptime_ms);
	pack_optional(packed, summary->stats_since_ns);
	pack_optional(packed, summary->version_code);
	pack_optional(packed, summary->start_unix_ms);
	pack_optional(packed, summary->end_unix_ms);
	pack_optional(packed, summary->pipeline);
	pack_unsigned(packed, summary->is_saved_file);
	pack_optional(packed, summary->printed.profile.counters[COUNTER_TOTAL]);

	pack_unsigned(packed, summary->is_filtered);
	for (int i = 0; i < PERCENTILE_COUNT; i++)
		pack_optional(packed, summary->printed.percentiles_ms[i]);
	profile_pack(&summary->printed.profile, packed);
}

static void unpack_head(struct span *packed, struct summary_head *head)
{
	head->source = (enum source)(unpack_unsigned(packed) % SOURCE_COUNT);
	head->figure_count = unpack_signed(packed);
	head->line = unpack_optional(packed);
	head->uptime_ms = unpack_optional(packed);
	head->stats_since_ns = unpack_optional(packed);
	head->version_code = unpack_optional(packed);
	head->start_unix_ms = unpack_optional(packed);
	head->end_unix_ms = unpack_optional(packed);
	head->pipeline = unpack_optional(packed);
	head->is_saved_file = unpack_unsigned(packed);
	head->total_frames = unpack_optional(packed);
}

void store_load_summary_heads(struct store *store, struct id_range capture_ids, GStringChunk *strings, GArray *heads)
{
	AUTO_CLEAR(sql_rows) rows =
		sql_query(store,
			  "SELECT id, origin_id, period, process_summary_id, package, process, window_name,"
			  " CASE source WHEN 'sf-timestats' THEN window_id END, cache"
			  " FROM summary_records WHERE origin_id" SQL_IN_RANGE " AND NOT is_echo",
			  SQL_RANGE_ARGS(capture_ids));
	while (sql_next(&rows)) {
		struct summary_head head = { .id = sql_take_int(&rows) };
		head.capture_id = sql_take_int(&rows);
		head.period = sql_take_int(&rows);
		head.process_summary_id = sql_take_int(&rows);
		head.package = sql_take_name(&rows, strings);
		head.process = sql_take_name(&rows, strings);
		head.window_name = sql_take_name(&rows, strings);
		head.window_id = sql_take_name(&rows, strings);
		struct span packed = sql_take_blob(&rows);
		unpack_head(&packed, &head);
		g_array_append_val(heads, head);
	}
}

void store_fetch_summary(struct store *store, int64_t id, struct printed_summary *summary)
{
	AUTO_CLEAR(sql_rows) rows =
		sql_query(store, "SELECT cache FROM summary_records WHERE id = ?", SQL_ARGS(sql_int(id)));
	struct span packed = sql_next(&rows) ? sql_take_blob(&rows) : span_of("");
	struct summary_head head;
	unpack_head(&packed, &head);
	summary->stats_since_ns = head.stats_since_ns;
	summary->is_filtered = unpack_unsigned(&packed);
	for (int i = 0; i < PERCENTILE_COUNT; i++)
		summary->printed.percentiles_ms[i] = unpack_optional(&packed);
	profile_init(&summary->printed.profile);
	profile_add_packed(&summary->printed.profile, packed);
}
