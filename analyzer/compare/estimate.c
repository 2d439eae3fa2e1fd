#include "analyzer/compare/estimate.h"

#include <math.h>

double resolution_ms(enum histogram_kind kind)
{
	return bucket_scales[kind].low_ms(1);
}

double estimate_percentile_ms(const struct histogram *histogram, enum histogram_kind kind, double percent)
{
	const struct bucket_scale *scale = &bucket_scales[kind];
	double rank = percent * (double)histogram_sum(histogram) / 100;
	if (!histogram->known || rank <= 0)
		return NAN;
	double below = 0;
	int bucket = 0;
	while (bucket < scale->count - 1 && below + (double)histogram->frames[bucket] < rank)
		below += (double)histogram->frames[bucket++];
	if (bucket == 0)
		return resolution_ms(kind);
	double low_ms = scale->low_ms(bucket);
	if (bucket == scale->count - 1)
		return low_ms;
	return low_ms + (scale->low_ms(bucket + 1) - low_ms) * (rank - below) / (double)histogram->frames[bucket];
}
