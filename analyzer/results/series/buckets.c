#include "analyzer/results/series/buckets.h"

#include "analyzer/results/report/peers.h"

void count_janky_rows(const struct row_figures *rows, enum histogram_kind kind, struct histogram *janky)
{
	int (*bucket_of)(int64_t) = kind == HISTOGRAM_PRESENT ? present_bucket_of : frame_bucket_of;
	*janky = (struct histogram){ .known = true };
	for (guint i = 0; i < rows->segments->len; i++) {
		struct span packed = segment_timings(&g_array_index(rows->segments, struct row_segment, i));
		for (struct timing timing = { 0 }; timings_next(&packed, &timing);)
			if (timing.is_janky && timing.duration_ns != UNTIMED_NS)
				janky->frames[bucket_of(timing.duration_ns)]++;
	}
}

struct bucket_extent bucket_extent_of(const struct report *report, const struct app *app, enum histogram_kind kind)
{
	int last = bucket_scales[kind].count - 1;
	struct bucket_extent extent = { .fastest_closed_bucket = last };
	bool has_few = histogram_sum(&app->headline.profile.histograms[kind]) < FEW_FRAMES;
	FOR_EACH_POINTER(const struct app, peer, report->apps) {
		const struct histogram *histogram = &peer->headline.profile.histograms[kind];
		if (!apps_are_peers(app, peer) || (histogram_sum(histogram) < FEW_FRAMES) != has_few)
			continue;
		extent.has_overflow |= histogram->frames[last] > 0;
		for (int bucket = 0; bucket <= last; bucket++) {
			extent.most_frames = MAX(extent.most_frames, histogram->frames[bucket]);
			if (histogram->frames[bucket] > 0)
				extent.fastest_closed_bucket = MIN(extent.fastest_closed_bucket, MAX(bucket, 1));
			if (histogram->frames[bucket] > 0 && bucket < last)
				extent.slowest_closed_bucket = MAX(extent.slowest_closed_bucket, bucket);
		}
	}
	return extent;
}

struct coarse_histogram coarse_histogram_of(const struct profile *profile)
{
	/* Each is the start of one of Android's buckets, near the intervals of 120, 90, 60 and 30 Hz. */
	static const int frame_starts_ms[COARSE_BUCKET_COUNT] = { 0, 8, 11, 17, 34, 100, 700 };
	/* Present intervals gather at those of 120, 90, 60, 30 and 20 Hz, so these lie between them. */
	static const int present_starts_ms[COARSE_BUCKET_COUNT] = { 0, 10, 14, 20, 39, 83, 951 };

	enum histogram_kind kind = profile_histogram_kind(profile);
	struct coarse_histogram coarse = { kind == HISTOGRAM_PRESENT ? present_starts_ms : frame_starts_ms };
	size_t wide = 0;
	for (int bucket = 0; bucket < bucket_scales[kind].count; bucket++) {
		if (wide + 1 < COARSE_BUCKET_COUNT && bucket_scales[kind].low_ms(bucket) >= coarse.starts_ms[wide + 1])
			wide++;
		coarse.frames[wide] += profile->histograms[kind].frames[bucket];
		coarse.most_frames = MAX(coarse.most_frames, coarse.frames[wide]);
		coarse.end = coarse.frames[wide] ? wide + 1 : coarse.end;
	}
	while (kind == HISTOGRAM_PRESENT && coarse.first < coarse.end && !coarse.frames[coarse.first])
		coarse.first++; /* most are shorter than the display can show */
	return coarse;
}
