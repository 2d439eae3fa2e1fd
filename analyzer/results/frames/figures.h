/* A sum of profiles, with the percentiles that the device's rule gives for it. */
#pragma once

#include "analyzer/base/array.h"
#include "analyzer/model/frame.h"
#include "analyzer/rules/reconcile/gains.h"

#define FROZEN_FRAME_MS 700

struct label_range {
	int64_t lowest_ms;
	int64_t highest_ms;
};

/* The counting period whose gains are being added. */
struct open_period {
	int64_t period;
	int64_t frames; /* that its gains have added */
	bool follows_parts;
	struct label_range earlier_ranges[PERCENTILE_COUNT]; /* `printed_ranges` before its first gain */
};

/* A member that adding changes must also be packed in subtotal.c. */
struct figures {
	struct profile profile;
	int64_t histogram_frames; /* the total of those parts that have a histogram; the percentiles are among these */
	int64_t lacking_frames[FRAME_LACK_COUNT];
	int64_t parts;          /* how many of the added profiles had any frames */
	unsigned known_figures; /* a bit for each figure that the last of those parts has */
	bool has_uneven_parts;  /* some lack a figure that others have, which is then too low */
	int64_t percentiles_ms[BUCKET_SCALE_COUNT][PERCENTILE_COUNT]; /* bucket labels; set by figures_finish() */
	struct label_range
		printed_ranges[PERCENTILE_COUNT]; /* of the parts' printed percentiles; UNKNOWN unless all have one */
	struct open_period open_period;
};

void figures_init(struct figures *figures);

/*
 * Where there is no histogram, as on Android 6, printed percentiles cannot be pooled. The pooled one lies within the
 * range of the parts', and so is known only if they all agree.
 */
void figures_add_printed(struct figures *figures, const struct printed_profile *part);

/* Once all gains of a period up to some dump are added, that dump's printed percentiles stand for them together. */
void figures_add_gain(struct figures *figures, const struct gain *gain);

/* Adds a chunk's packed profile. Returns the bytes after it, which are the chunk's tally of refresh rates. */
struct span figures_add_packed(struct figures *figures, struct span packed_profile);
void figures_finish(struct figures *figures);

static inline int64_t figures_frames(const struct figures *figures)
{
	return figures->profile.counters[COUNTER_TOTAL];
}

static inline int64_t figures_janky(const struct figures *figures)
{
	return figures->profile.counters[COUNTER_JANKY];
}

/* Counted frames whose durations are in no histogram, percentile or frozen count. */
static inline int64_t figures_untimed(const struct figures *figures)
{
	return figures->lacking_frames[LACKS_START] + figures->lacking_frames[LACKS_END];
}

/* What the janky frames are a share of: the frames that have a verdict. Timestats counts those apart. */
static inline int64_t figures_judged(const struct figures *figures)
{
	int64_t frames = figures_frames(figures);
	return known_or(profile_timeline(&figures->profile, TIMELINE_FRAMES),
			is_known(frames) ? frames - figures->lacking_frames[LACKS_VERDICT] : UNKNOWN);
}

/* Which of the profile's histograms holds the durations. Its percentiles also stand under HISTOGRAM_FRAME. */
static inline enum histogram_kind figures_histogram_kind(const struct figures *figures)
{
	return profile_histogram_kind(&figures->profile);
}

/* Returns NAN if there are no frames, or jank was not measured. */
double figures_janky_pct(const struct figures *figures);

/* Returns UNKNOWN without a histogram, and for present intervals, where a long one may be a still screen. */
int64_t figures_frozen(const struct figures *figures);

/* What a histogram of present intervals says of the frame rate. NAN and UNKNOWN without one. */
struct histogram_rate {
	double fps;         /* estimated from the middle of each bucket, without the pauses */
	double printed_fps; /* SurfaceFlinger's averageFPS: from the labels, with the pauses */
	int64_t pauses;     /* intervals in the last bucket, which has no upper bound */
};

struct histogram_rate figures_histogram_rate(const struct figures *figures);
