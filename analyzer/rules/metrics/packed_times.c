#include "analyzer/rules/metrics/packed_times.h"

#include "analyzer/base/pack.h"
#include "analyzer/rules/stats/quantile.h"

void packed_times_add(struct packed_times *times, int64_t value)
{
	if (!is_known(value))
		return;
	if (!times->packed)
		times->packed = g_string_sized_new(1024);
	pack_signed(times->packed, value);
	times->count++;
}

int64_t *packed_times_values(const struct packed_times *times)
{
	int64_t *values = g_new(int64_t, times->count + 1);
	struct span packed = times->packed ? span_of_string(times->packed) : span_of("");
	for (size_t i = 0; i < times->count; i++)
		values[i] = unpack_signed(&packed);
	return values;
}

void packed_times_clear(struct packed_times *times)
{
	if (times->packed)
		g_string_free(times->packed, true);
	*times = (struct packed_times){ 0 };
}

void usual_percentiles(int64_t *values, size_t count, int64_t results[PERCENTILE_COUNT])
{
	double percents[PERCENTILE_COUNT];
	for (int i = 0; i < PERCENTILE_COUNT; i++)
		percents[i] = percentile_infos[i].percent;
	exact_percentiles(values, count, percents, PERCENTILE_COUNT, results);
}
