#include "analyzer/rules/stats/estimate.h"

#include "analyzer/rules/stats/student.h"

#include <math.h>

#define STRAY_SHARE 0.003 /* of nearby frames, which may be spikes and no part of the bell */

enum {
	NEARBY_BUCKETS = 2
};

double resolution_ms(enum histogram_kind kind)
{
	return bucket_scales[kind].low_ms(1);
}

/* Where a percentile lies. */
struct position {
	int bucket;
	double frames_before; /* within that bucket */
};

static bool locate(const struct histogram *histogram, enum histogram_kind kind, double percent, struct position *at)
{
	*at = (struct position){ 0, percent * (double)histogram_sum(histogram) / 100 };
	if (!histogram->known || at->frames_before <= 0)
		return false;
	while (at->bucket < bucket_scales[kind].count - 1 && (double)histogram->frames[at->bucket] < at->frames_before)
		at->frames_before -= (double)histogram->frames[at->bucket++];
	return true;
}

static double ms_within(const struct bucket_scale *scale, int bucket, double fraction)
{
	return scale->low_ms(bucket) + (scale->low_ms(bucket + 1) - scale->low_ms(bucket)) * fraction;
}

double estimate_percentile_ms(const struct histogram *histogram, enum histogram_kind kind, double percent)
{
	const struct bucket_scale *scale = &bucket_scales[kind];
	struct position at;
	if (!locate(histogram, kind, percent, &at))
		return NAN;
	if (at.bucket == 0)
		return resolution_ms(kind);
	if (at.bucket == scale->count - 1)
		return scale->low_ms(at.bucket);
	return ms_within(scale, at.bucket, at.frames_before / (double)histogram->frames[at.bucket]);
}

/* The point of a standard normal distribution that has this share below it. */
static double normal_score(double share)
{
	return share < 0.5 ? -normal_critical_value(share) : normal_critical_value(1 - share);
}

/*
 * The earliest place in a bucket, from 0 to 1, of the frame that has `before` of the bucket's `own` frames before it,
 * if these and the `faster` and `slower` ones nearby are bell-shaped. With no slower ones, all may be at its very
 * start.
 */
static double earliest_fraction(double faster, double own, double slower, double before)
{
	double all = faster + own + slower;
	double beyond = slower / all - STRAY_SHARE;
	if (beyond <= 0)
		return 0;
	double start = normal_score(fmax(faster, 0.5) / (all + 0.5));
	double end = normal_score(1 - beyond);
	double score = normal_score(fmax(faster + before, 0.5) / (all + 0.5));
	return end > start ? fmax(0, (score - start) / (end - start)) : 0;
}

struct blur estimate_blur(const struct histogram *histogram, enum histogram_kind kind, double percent)
{
	const struct bucket_scale *scale = &bucket_scales[kind];
	struct position at;
	if (!locate(histogram, kind, percent, &at) || at.bucket == 0 || at.bucket == scale->count - 1)
		return (struct blur){ 0 };
	double own = (double)histogram->frames[at.bucket];
	double faster = 0;
	double slower = 0;
	for (int step = 1; step <= NEARBY_BUCKETS; step++) {
		faster += at.bucket - step >= 0 ? (double)histogram->frames[at.bucket - step] : 0;
		slower += at.bucket + step < scale->count ? (double)histogram->frames[at.bucket + step] : 0;
	}
	double estimate_ms = ms_within(scale, at.bucket, at.frames_before / own);
	double earliest = earliest_fraction(faster, own, slower, at.frames_before);
	double latest = 1 - earliest_fraction(slower, own, faster, own - at.frames_before);
	return (struct blur){ fmax(0, log(estimate_ms / ms_within(scale, at.bucket, earliest))),
			      fmax(0, log(ms_within(scale, at.bucket, latest) / estimate_ms)) };
}

struct blur label_blur(enum histogram_kind kind, double label_ms)
{
	const struct bucket_scale *scale = &bucket_scales[kind];
	int bucket = 0;
	while (bucket < scale->count - 1 && scale->label_ms(bucket) < label_ms)
		bucket++;
	if (bucket == scale->count - 1 || !(label_ms > 0))
		return (struct blur){ 0 };
	return (struct blur){ bucket ? fmax(0, log(label_ms / scale->low_ms(bucket))) : 0,
			      fmax(0, log(scale->low_ms(bucket + 1) / label_ms)) };
}
