#include "analyzer/rules/diagnosis/pacing.h"

#define LONG_INTERVAL_RATIO 1.4 /* one refresh more is 1.5 times the interval of a game at half the rate */

static int64_t low_ns(enum histogram_kind kind, int bucket)
{
	return bucket_scales[kind].low_ms(bucket) * NS_PER_MS;
}

static int64_t middle_ns(int bucket)
{
	return (low_ns(HISTOGRAM_PRESENT, bucket) + low_ns(HISTOGRAM_PRESENT, bucket + 1)) / 2;
}

int64_t frames_of_at_least(const struct histogram *histogram, enum histogram_kind kind, int64_t least_ns)
{
	int64_t frames = 0;
	for (int bucket = bucket_scales[kind].count - 1; bucket >= 0 && low_ns(kind, bucket) >= least_ns; bucket--)
		frames += histogram->frames[bucket];
	return frames;
}

struct pacing pacing_of(const struct histogram *intervals, int64_t refresh_ns)
{
	const int pause_bucket = PRESENT_BUCKET_COUNT - 1;
	struct pacing pacing = {
		.intervals = histogram_sum(intervals),
		.pauses = intervals->frames[pause_bucket],
		.usual_ns = UNKNOWN,
		.long_ns = low_ns(HISTOGRAM_PRESENT, pause_bucket),
	};
	int64_t others = pacing.intervals - pacing.pauses;
	if (others > 0) {
		pacing.usual_ns =
			middle_ns(histogram_bucket_from_top(intervals, pause_bucket - 1, others - others / 2));
		int64_t tolerance_ns = MIN(pacing.usual_ns / 5, refresh_ns / 2);
		for (int bucket = 0; bucket < pause_bucket; bucket++)
			if (ABS(middle_ns(bucket) - pacing.usual_ns) <= tolerance_ns)
				pacing.steady += intervals->frames[bucket];
		int last_usual =
			present_bucket_of((int64_t)(LONG_INTERVAL_RATIO * (double)MAX(pacing.usual_ns, refresh_ns)));
		pacing.long_ns = low_ns(HISTOGRAM_PRESENT, MIN(last_usual + 1, pause_bucket));
	}
	pacing.long_intervals = frames_of_at_least(intervals, HISTOGRAM_PRESENT, pacing.long_ns);
	return pacing;
}
