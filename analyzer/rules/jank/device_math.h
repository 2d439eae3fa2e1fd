/*
 * The device's own arithmetic, overflows and losses included. It serves to reproduce what a phone prints or
 * saves; gfxreport's own totals use profile_add().
 */
#pragma once

#include "analyzer/rules/jank/model.h"
#include "analyzer/rules/jank/profile.h"

/* ProfileData::findPercentile as gfxinfo prints it: 4950 for no frames, and a product that wraps at 32 bits. */
int64_t device_percentile_ms(const struct profile *profile, enum histogram_kind kind, enum jank_model model,
			     int percent);

/* The janky share in float32, which "%.2f" prints as the phone does. NAN for no frames. */
double device_janky_percent(int64_t janky_frames, int64_t total_frames);

/* ProfileData::mergeWith: shifts a destination past 2^24 frames, and loses the source's slow buckets. */
void device_merge(struct profile *destination, const struct profile *source);

/* One day of one version of a package, as GraphicsStatsService keeps it in a `total` file. */
struct daily_record {
	const char *package; /* borrowed */
	int64_t version_code;
	int64_t start_unix_ms;
	int64_t end_unix_ms;
	int64_t pipeline; /* 1 OpenGL, 2 Vulkan; UNKNOWN before Android 11 and in text dumps */
	struct profile profile;
};

void daily_record_init(struct daily_record *record);

/* GraphicsStatsService::saveBuffer: the widest span, and every count summed in 32 bits. */
void daily_record_merge(struct daily_record *record, const struct daily_record *buffer);
