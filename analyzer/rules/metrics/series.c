#include "analyzer/rules/metrics/series.h"

#include "analyzer/base/pack.h"
#include "analyzer/rules/stats/quantile.h"

void series_add(struct series *series, int64_t value)
{
	if (!is_known(value))
		return;
	if (!series->packed)
		series->packed = g_string_sized_new(1024);
	pack_signed(series->packed, value);
	series->count++;
}

int64_t *series_values(const struct series *series)
{
	int64_t *values = g_new(int64_t, series->count + 1);
	struct span packed = series->packed ? span_of_string(series->packed) : span_of("");
	for (size_t i = 0; i < series->count; i++)
		values[i] = unpack_signed(&packed);
	return values;
}

void series_clear(struct series *series)
{
	if (series->packed)
		g_string_free(series->packed, true);
	*series = (struct series){ 0 };
}

void usual_percentiles(int64_t *values, size_t count, int64_t results[PERCENTILE_COUNT])
{
	double percents[PERCENTILE_COUNT];
	for (int i = 0; i < PERCENTILE_COUNT; i++)
		percents[i] = percentile_infos[i].percent;
	exact_percentiles(values, count, percents, PERCENTILE_COUNT, results);
}
