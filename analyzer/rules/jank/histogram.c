#include "analyzer/rules/jank/histogram.h"

enum {
	TOP_LABEL_MS = 4950
};

static int frame_label_ms(int bucket)
{
	if (bucket <= 27)
		return bucket + 5;
	if (bucket <= 35)
		return 2 * bucket - 22;
	if (bucket < FAST_BUCKET_COUNT)
		return 4 * bucket - 91;
	return 50 * bucket - 2700;
}

static int frame_low_ms(int bucket)
{
	if (bucket == 0)
		return 0;
	/* The 4 ms buckets are labelled one above their bound, and the 150 ms bucket begins where they end. */
	if (bucket > 35 && bucket <= FAST_BUCKET_COUNT)
		return 4 * bucket - 92;
	return frame_label_ms(bucket);
}

static int gpu_label_ms(int bucket)
{
	return bucket == GPU_BUCKET_COUNT - 1 ? TOP_LABEL_MS : bucket + 1;
}

static int gpu_low_ms(int bucket)
{
	return bucket;
}

static int present_label_ms(int bucket)
{
	if (bucket <= 34)
		return bucket;
	if (bucket <= 42)
		return 34 + 2 * (bucket - 34);
	if (bucket <= 67)
		return 50 + 4 * (bucket - 42);
	return 150 + 50 * (bucket - 67);
}

/* A time is cut down to whole ms, and goes to the first label at or above that. */
static int present_low_ms(int bucket)
{
	return bucket ? present_label_ms(bucket - 1) + 1 : 0;
}

const struct bucket_scale bucket_scales[BUCKET_SCALE_COUNT] = {
	[HISTOGRAM_FRAME] = { "frame", "histogram", FRAME_BUCKET_COUNT, frame_label_ms, frame_low_ms },
	[HISTOGRAM_GPU] = { "gpu", "gpu_histogram", GPU_BUCKET_COUNT, gpu_label_ms, gpu_low_ms },
	[HISTOGRAM_PRESENT] = { "present", "present_histogram", PRESENT_BUCKET_COUNT, present_label_ms,
				present_low_ms },
};

int frame_bucket_of(int64_t duration_ns)
{
	int ms = (int)CLAMP(duration_ns / NS_PER_MS, 5, TOP_LABEL_MS);
	if (ms < 32)
		return ms - 5;
	if (ms < 48)
		return 27 + (ms - 32) / 2;
	if (ms < 136)
		return 35 + (ms - 48) / 4;
	return FAST_BUCKET_COUNT + MAX(ms - 150, 0) / 50;
}

int gpu_bucket_of(int64_t duration_ns)
{
	uint32_t ms = (uint32_t)(duration_ns / NS_PER_MS); /* the device truncates to 32 bits */
	return (int)MIN(ms, GPU_BUCKET_COUNT - 1);
}

/* Returns the first bucket whose label is at least `label_ms`, or the last bucket if every label is lower. */
static int first_bucket_from(const struct bucket_scale *scale, int64_t label_ms)
{
	int low = 0;
	int high = scale->count - 1;
	while (low < high) {
		int middle = (low + high) / 2;
		if (scale->label_ms(middle) < label_ms)
			low = middle + 1;
		else
			high = middle;
	}
	return low;
}

/* Up to 34 ms a bucket's number is its label, which spares most frames the search. */
int present_bucket_of(int64_t interval_ns)
{
	int64_t ms = interval_ns / NS_PER_MS;
	return ms <= 34 ? (int)MAX(ms, 0) : first_bucket_from(&bucket_scales[HISTOGRAM_PRESENT], ms);
}

int bucket_of_label(enum histogram_kind kind, int64_t label_ms)
{
	int bucket = first_bucket_from(&bucket_scales[kind], label_ms);
	return bucket_scales[kind].label_ms(bucket) == label_ms ? bucket : -1;
}

int64_t histogram_sum(const struct histogram *histogram)
{
	int64_t sum = 0;
	for (int bucket = 0; bucket < MAX_BUCKET_COUNT; bucket++)
		sum += histogram->frames[bucket];
	return sum;
}

int histogram_slowest_bucket(const struct histogram *histogram)
{
	return histogram_bucket_from_top(histogram, MAX_BUCKET_COUNT - 1, 1);
}

int histogram_bucket_from_top(const struct histogram *histogram, int top_bucket, int64_t slower_frames)
{
	/* Most histograms end in a hundred empty buckets, and every percentile walks through them. */
	for (const int64_t *frames = histogram->frames; slower_frames > 0 && top_bucket >= 3; top_bucket -= 4)
		if (frames[top_bucket] | frames[top_bucket - 1] | frames[top_bucket - 2] | frames[top_bucket - 3])
			break;
	for (int bucket = top_bucket; bucket >= 0; bucket--) {
		slower_frames -= histogram->frames[bucket];
		if (slower_frames <= 0)
			return bucket;
	}
	return -1;
}

int64_t histogram_percentile_ms(const struct histogram *histogram, enum histogram_kind kind, int64_t frames,
				int percent)
{
	if (!histogram->known || frames <= 0)
		return UNKNOWN;
	int64_t faster_frames = frames / 100 * percent + frames % 100 * percent / 100;
	int bucket = histogram_bucket_from_top(histogram, bucket_scales[kind].count - 1, frames - faster_frames);
	return bucket < 0 ? UNKNOWN : bucket_scales[kind].label_ms(bucket);
}
