/* How a metric is measured for a test: the scale on which its noise is even, and the least change that matters. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

#define SIGNIFICANCE 0.05

enum transform {
	TRANSFORM_LOG,    /* positive times and rates; changes read in percent */
	TRANSFORM_SHARE,  /* a percentage of frames, as an arcsine; changes read in points */
	TRANSFORM_LINEAR, /* may be zero or negative; changes read in the metric's unit */
};

/* A margin is the least change that matters. The larger of its two parts applies. */
struct margin {
	double relative; /* of the baseline: 0.05 for 5% */
	double absolute; /* in the metric's unit */
};

struct test_scale {
	enum transform transform;
	struct margin margin;
	bool is_higher_better;
	bool counts_rare_events; /* so it also matters in how many iterations there are any */
};

/* How far below and above a percentile from buckets its true value may lie, as logarithms. Zero if it is exact. */
struct blur {
	double below;
	double above;
};

/* One iteration's, or one run's, value of a metric. */
struct datum {
	double value;
	double frames;       /* for a share: the frames that it is a share of */
	bool is_lower_bound; /* it lies in a histogram's last bucket, which starts at `value` and has no end */
	struct blur blur;
};

/* The mean and variance of some data, after their transform. */
struct moments {
	size_t count;
	double mean;
	double variance;    /* 0 for a single datum */
	double frames;      /* per datum */
	double typical;     /* `mean`, back in the metric's unit */
	struct blur blur;   /* on this scale, averaged */
	size_t above_zero;  /* how many of the data are above zero */
	double even_frames; /* for a share: the frames of one datum that the transform would shift as it does these */
};

/* Stops using the log transform if any of these values has no logarithm. */
void test_scale_fit(struct test_scale *test_scale, const struct datum *data, size_t count);

double transformed(enum transform transform, struct datum datum);
struct moments moments_of(enum transform transform, const struct datum *data, size_t count);

/* Converts the sample's mean back into the metric's unit. */
double typical_of(enum transform transform, const struct moments *sample);

/* How much of the distance from the lower sample to the higher may be due to their buckets alone. */
static inline double blur_between(const struct moments *lower, const struct moments *higher)
{
	return lower->blur.above + higher->blur.below;
}

/* The distance on the scale from the baseline to `multiple` margins above it. Always positive. */
double margin_distance(const struct test_scale *test_scale, const struct moments *baseline, double multiple);

/* Converts a transformed distance from the baseline into percent, points or the metric's unit. */
double change_of_distance(enum transform transform, const struct moments *baseline, double distance);

/* As change_of_distance(), but a share is converted back with the frame count of `other`, which it estimates. */
double change_towards(enum transform transform, const struct moments *baseline, const struct moments *other,
		      double distance);

/* The least variance to believe. Bucketed values can be identical, which would otherwise give infinite confidence. */
double variance_floor(enum transform transform, const struct moments *sample, double margin);
