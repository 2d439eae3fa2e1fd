#include "analyzer/results/frames/daily.h"

#include "analyzer/base/names.h"
#include "analyzer/results/frames/counters.h"

struct collector {
	GArray *records;
	int64_t undated;
	int64_t last_period;
};

/* The devices that share a day, package and version arrive one after the other. */
static void add_gain(void *context, const struct gain *gain)
{
	struct collector *collector = context;
	const struct summary_head *head = gain->head;
	if (head->source != SOURCE_GRAPHICSSTATS)
		return;
	if (!is_known(day_of(head->start_unix_ms))) {
		collector->undated++;
		return;
	}
	GArray *records = collector->records;
	if (head->period != collector->last_period) {
		g_array_set_size(records, records->len + 1);
		daily_record_init(&g_array_index(records, struct daily_record, records->len - 1));
	}
	collector->last_period = head->period;
	struct daily_record buffer = {
		.package = head->package,
		.version_code = known_or(head->version_code, 0),
		.start_unix_ms = head->start_unix_ms,
		.end_unix_ms = known_or(head->end_unix_ms, head->start_unix_ms),
		.pipeline = head->pipeline,
		.profile = gain->added.profile,
	};
	daily_record_merge(&g_array_index(records, struct daily_record, records->len - 1), &buffer);
}

static int by_day_and_package(const void *a_record, const void *b_record)
{
	const struct daily_record *a = a_record;
	const struct daily_record *b = b_record;
	return compare_i64(day_of(a->start_unix_ms), day_of(b->start_unix_ms)) ?: name_compare(a->package, b->package) ?:
	       compare_i64(a->version_code, b->version_code);
}

GArray *daily_records_of(const struct catalog *catalog, int64_t *undated)
{
	struct collector collector = { .records = g_array_new(false, false, sizeof(struct daily_record)) };
	catalog_each_gain(catalog, (struct reconciler){ .pools_runs = true, .take = add_gain, .context = &collector });
	g_array_sort(collector.records, by_day_and_package);
	*undated = collector.undated;
	return collector.records;
}
