/*
 * A profile is what Android's ProfileData holds: the jank counters and the histograms.
 * The tables here are the one description of them that parsers, store and reports all read.
 */
#pragma once

#include "analyzer/base/span.h"
#include "analyzer/rules/jank/histogram.h"
#include "analyzer/rules/jank/timeline.h"

enum counter {
	COUNTER_TOTAL,
	COUNTER_JANKY,
	COUNTER_JANKY_LEGACY,
	COUNTER_MISSED_VSYNC,
	COUNTER_HIGH_INPUT_LATENCY,
	COUNTER_SLOW_UI_THREAD,
	COUNTER_SLOW_BITMAP_UPLOAD,
	COUNTER_SLOW_ISSUE_DRAW,
	COUNTER_MISSED_DEADLINE,
	COUNTER_MISSED_DEADLINE_LEGACY,
	COUNTER_COUNT
};

struct counter_info {
	const char *key;     /* in SQL and JSON */
	const char *printed; /* its label in a dump */
	const char *title;   /* in a sentence */
	bool is_cause;       /* names a stage that made a frame late; causes overlap and are never summed */
};

extern const struct counter_info counter_infos[COUNTER_COUNT];

enum percentile {
	PERCENTILE_50,
	PERCENTILE_90,
	PERCENTILE_95,
	PERCENTILE_99,
	PERCENTILE_COUNT
};

struct percentile_info {
	int percent;
	const char *key;
	const char *printed;
};

extern const struct percentile_info percentile_infos[PERCENTILE_COUNT];

/* A device counts in 32 bits, so sums of stored counts stay far from overflowing 64. */
#define MAX_DEVICE_COUNT ((int64_t)UINT32_MAX)

struct profile {
	int64_t counters[COUNTER_COUNT]; /* UNKNOWN where the release or the dump lacks one */
	struct histogram histograms[BUCKET_SCALE_COUNT];
	bool has_timeline; /* only SurfaceFlinger's sources do; read the counts with profile_timeline() */
	int64_t timeline[TIMELINE_COUNTER_COUNT];
};

static inline int64_t profile_timeline(const struct profile *profile, enum timeline_counter counter)
{
	return profile->has_timeline ? profile->timeline[counter] : UNKNOWN;
}

void profile_set_timeline(struct profile *profile, enum timeline_counter counter, int64_t count);

/* Returns which histogram holds the durations of the profile's frames. */
static inline enum histogram_kind profile_histogram_kind(const struct profile *profile)
{
	return profile->histograms[HISTOGRAM_PRESENT].known ? HISTOGRAM_PRESENT : HISTOGRAM_FRAME;
}

/* Makes everything unknown. */
void profile_init(struct profile *profile);

/* Adds without the losses of device_merge(). A figure that only one profile knows is taken from that one. */
void profile_add(struct profile *sum, const struct profile *other);

/* Removes `earlier` wherever both know the figure. No count goes below zero. */
void profile_subtract(struct profile *profile, const struct profile *earlier);

/* Keeps the smaller of each count that both know. */
void profile_keep_smaller(struct profile *profile, const struct profile *other);

bool profile_equal(const struct profile *a, const struct profile *b);

/* The cause with the highest count, or COUNTER_COUNT if none was counted. */
enum counter profile_commonest_cause(const struct profile *profile);

/* Returns the commonest cause of the frame timeline, or TIMELINE_COUNTER_COUNT if none was counted. */
enum timeline_counter profile_commonest_timeline_cause(const struct profile *profile);

/* The most janky frames that can have a counted cause. UNKNOWN without a count of janky frames or of causes. */
int64_t profile_most_explained(const struct profile *profile);

/* Whether that is under half of them. Android 9 to 11 count causes only for frames that also miss a deadline. */
bool profile_causes_explain_few(const struct profile *profile);

/* The title of the commonest cause of either sort, or "mostly unexplained"; NULL if there is nothing to say. */
const char *profile_commonest_cause_title(const struct profile *profile);

/* A compact form for caches. Unpacking adds, as profile_add() does, and returns the bytes that follow. */
void profile_pack(const struct profile *profile, GString *packed);
struct span profile_add_packed(struct profile *sum, struct span packed);
