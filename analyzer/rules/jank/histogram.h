/* Bucket scales and histograms, as ProfileData.cpp (Android 7 and later) and TimeStatsHelper.cpp have them. */
#pragma once

#include "analyzer/base/cleanup.h"
#include "analyzer/base/number.h"

enum histogram_kind {
	HISTOGRAM_FRAME,
	HISTOGRAM_GPU,
	HISTOGRAM_KIND_COUNT,                     /* of those that gfxinfo and graphicsstats print */
	HISTOGRAM_PRESENT = HISTOGRAM_KIND_COUNT, /* intervals between frames on screen, in SurfaceFlinger's buckets */
	BUCKET_SCALE_COUNT
};

enum {
	FRAME_BUCKET_COUNT = 154,
	FAST_BUCKET_COUNT = 57, /* up to 135 ms; the device keeps the rest in 16 bits */
	GPU_BUCKET_COUNT = 26,
	PRESENT_BUCKET_COUNT = 85,
	MAX_BUCKET_COUNT = FRAME_BUCKET_COUNT,
};

struct bucket_scale {
	const char *name; /* `kind` in the buckets view */
	const char *key;  /* the column in the store, and the key in JSON */
	int count;
	int (*label_ms)(int bucket); /* as the device prints it; not always a bound */
	int (*low_ms)(int bucket);   /* inclusive; a bucket ends where the next begins, and the last never */
};

extern const struct bucket_scale bucket_scales[BUCKET_SCALE_COUNT];

struct histogram {
	bool known;
	int64_t frames[MAX_BUCKET_COUNT];
};

int frame_bucket_of(int64_t duration_ns);
int gpu_bucket_of(int64_t duration_ns);
int present_bucket_of(int64_t interval_ns);

/* Returns -1 if the scale has no such label. */
int bucket_of_label(enum histogram_kind kind, int64_t label_ms);

int64_t histogram_sum(const struct histogram *histogram);

/* Returns -1 if every bucket is empty. */
int histogram_slowest_bucket(const struct histogram *histogram);

/*
 * The device's walk from the slowest bucket down, until `slower_frames` have been passed.
 * Starts at `top_bucket`; -1 if the buckets run out.
 */
int histogram_bucket_from_top(const struct histogram *histogram, int top_bucket, int64_t slower_frames);

/*
 * The label of the percentile among `frames` frames by the device's rule, without its 32-bit overflow.
 * UNKNOWN where the device would print a placeholder: no frames, or a histogram that holds too few.
 */
int64_t histogram_percentile_ms(const struct histogram *histogram, enum histogram_kind kind, int64_t frames,
				int percent);
