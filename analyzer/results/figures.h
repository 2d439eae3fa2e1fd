/* A sum of profiles, with the percentiles that the device's rule gives for it. */
#pragma once

#include "analyzer/jank/agreement.h"

#define FROZEN_FRAME_MS 700

struct figures {
	struct profile profile;
	int64_t histogram_frames; /* the total of those parts that have a histogram; the percentiles are among these */
	int64_t parts;            /* that had any frames */
	bool has_uneven_parts;    /* some lack a figure that others have, which is then too low */
	int64_t percentiles_ms[HISTOGRAM_KIND_COUNT][PERCENTILE_COUNT]; /* bucket labels; set by figures_finish() */
};

void figures_init(struct figures *figures);

/* Where there is no histogram, as on Android 6, printed percentiles hold as long as they are the only part. */
void figures_add_printed(struct figures *figures, const struct printed_profile *part);
void figures_add_packed(struct figures *figures, struct span packed_profile);
void figures_finish(struct figures *figures);

static inline int64_t figures_frames(const struct figures *figures)
{
	return figures->profile.counters[COUNTER_TOTAL];
}

static inline int64_t figures_janky(const struct figures *figures)
{
	return figures->profile.counters[COUNTER_JANKY];
}

/* NAN without frames. */
double figures_janky_pct(const struct figures *figures);

/* UNKNOWN without a histogram. */
int64_t figures_frozen(const struct figures *figures);
