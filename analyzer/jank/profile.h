/*
 * A profile is what Android's ProfileData holds: the jank counters and the histograms.
 * The tables here are the one description of them that parsers, store and reports all read.
 */
#pragma once

#include "analyzer/base/span.h"
#include "analyzer/jank/histogram.h"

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
	struct histogram histograms[HISTOGRAM_KIND_COUNT];
};

/* Makes everything unknown. */
void profile_init(struct profile *profile);

/* The lossless merge. What only one side knows is taken from that side. */
void profile_add(struct profile *sum, const struct profile *other);

/* Removes `earlier` wherever both know the figure. No count goes below zero. */
void profile_subtract(struct profile *profile, const struct profile *earlier);

/* Overwrites whatever `newer` knows. */
void profile_update(struct profile *profile, const struct profile *newer);

/* Keeps the smaller of each count that both know. */
void profile_keep_smaller(struct profile *profile, const struct profile *other);

bool profile_equal(const struct profile *a, const struct profile *b);

/* The cause with the highest count, or COUNTER_COUNT if none was counted. */
enum counter profile_commonest_cause(const struct profile *profile);

/* A compact form for caches. Unpacking adds, as profile_add() does. */
void profile_pack(const struct profile *profile, GString *packed);
void profile_add_packed(struct profile *sum, struct span packed);
