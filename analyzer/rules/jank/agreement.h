/* Whether a replay agrees with what the device printed, and in words why not. */
#pragma once

#include "analyzer/rules/jank/model.h"
#include "analyzer/rules/jank/profile.h"

/* A block of counters as a device prints it. */
struct printed_profile {
	struct profile profile;
	int64_t percentiles_ms[PERCENTILE_COUNT]; /* Android 6 prints these and no histogram */
};

void printed_profile_init(struct printed_profile *printed);

/* Returns the range of models that print exactly the lines of this block. */
struct model_range printed_profile_models(const struct printed_profile *printed);

/* Bit i stands for counter i, and the bits above for the distributions. */
enum {
	DIFFERS_HISTOGRAM = 1 << COUNTER_COUNT,
	DIFFERS_GPU_HISTOGRAM = DIFFERS_HISTOGRAM << 1,
	/* The figures that depend on neither the frames before the first row nor a late GPU sample. */
	DIFFERS_WITHOUT_STATE = 1 << COUNTER_TOTAL | 1 << COUNTER_JANKY | 1 << COUNTER_JANKY_LEGACY | DIFFERS_HISTOGRAM,
};

/* Returns a bit for each printed figure that the replay does not reproduce. */
unsigned replay_differences(const struct profile *replay, enum jank_model model, const struct printed_profile *printed);

enum replay_verdict {
	VERDICT_MATCH,
	VERDICT_PARTIAL, /* the rows cover only part of what the device counted */
	VERDICT_DIFFERS,
	VERDICT_UNCHECKED, /* there is nothing to compare with */
	VERDICT_COUNT
};

const char *replay_verdict_name(enum replay_verdict verdict);

struct replay_case {
	const struct replay_plan *plan;
	const struct profile *replay;
	const struct printed_profile *printed; /* NULL if there is none */
	bool is_process;
	bool ring_was_full;
	int64_t lost_frames; /* known to have fallen between polls */
};

enum replay_verdict replay_verdict_of(const struct replay_case *replay_case);
char *replay_reason(const struct replay_case *replay_case, enum replay_verdict verdict);

/* Some builds from Android 12 on count a frame again each time the compositor reports it. */
bool summary_looks_doubled(const struct printed_profile *printed);
bool total_looks_doubled(int64_t printed_frames, int64_t counted_rows);
