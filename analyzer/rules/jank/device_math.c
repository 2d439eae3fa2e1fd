#include "analyzer/rules/jank/device_math.h"

#include <math.h>

enum {
	SHIFT_ABOVE_FRAMES = 1 << 24,
	SHIFT_BITS = 4,
};

int64_t device_percentile_ms(const struct profile *profile, enum histogram_kind kind, enum jank_model model,
			     int percent)
{
	const struct histogram *histogram = &profile->histograms[kind];
	bool is_frame_time = kind == HISTOGRAM_FRAME;
	uint32_t frames = (uint32_t)(is_frame_time ? profile->counters[COUNTER_TOTAL] : histogram_sum(histogram));
	uint32_t slower_frames = frames - (uint32_t)percent * frames / 100;
	int buckets = is_frame_time && model == MODEL_ANDROID_6 ? FAST_BUCKET_COUNT : bucket_scales[kind].count;
	int bucket = histogram_bucket_from_top(histogram, buckets - 1, slower_frames);
	return bucket < 0 ? 0 : bucket_scales[kind].label_ms(bucket);
}

double device_janky_percent(int64_t janky_frames, int64_t total_frames)
{
	if (!is_known(janky_frames) || total_frames <= 0)
		return NAN;
	float share = (float)janky_frames / (float)total_frames;
	float percent = share * 100.0F;
	return percent;
}

static int64_t shift_and_add(int64_t destination, unsigned shift, int64_t source)
{
	if (!is_known(destination) && !is_known(source))
		return UNKNOWN;
	return (uint32_t)(((uint32_t)known_or(destination, 0) >> shift) + (uint32_t)known_or(source, 0));
}

static void merge_in_32_bits(struct profile *destination, const struct profile *source, unsigned shift,
			     int frame_buckets)
{
	for (int i = 0; i < COUNTER_COUNT; i++)
		destination->counters[i] = shift_and_add(destination->counters[i], shift, source->counters[i]);
	for (int kind = 0; kind < HISTOGRAM_KIND_COUNT; kind++) {
		struct histogram *to = &destination->histograms[kind];
		const struct histogram *from = &source->histograms[kind];
		to->known |= from->known;
		for (int bucket = 0; bucket < (kind == HISTOGRAM_FRAME ? frame_buckets : bucket_scales[kind].count);
		     bucket++)
			to->frames[bucket] = shift_and_add(to->frames[bucket], shift, from->frames[bucket]);
	}
}

void device_merge(struct profile *destination, const struct profile *source)
{
	unsigned shift = destination->counters[COUNTER_TOTAL] > SHIFT_ABOVE_FRAMES ? SHIFT_BITS : 0;
	merge_in_32_bits(destination, source, shift, FAST_BUCKET_COUNT);
}

void daily_record_init(struct daily_record *record)
{
	*record = (struct daily_record){ .pipeline = UNKNOWN };
	profile_init(&record->profile);
}

void daily_record_merge(struct daily_record *record, const struct daily_record *buffer)
{
	if (record->start_unix_ms == 0 || record->start_unix_ms > buffer->start_unix_ms)
		record->start_unix_ms = buffer->start_unix_ms;
	if (record->end_unix_ms == 0 || record->end_unix_ms < buffer->end_unix_ms)
		record->end_unix_ms = buffer->end_unix_ms;
	record->package = buffer->package;
	record->version_code = buffer->version_code;
	record->pipeline = known_or(buffer->pipeline, record->pipeline);
	merge_in_32_bits(&record->profile, &buffer->profile, 0, FRAME_BUCKET_COUNT);
}
