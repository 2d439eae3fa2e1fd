/* How evenly frames follow each other, from a histogram of the intervals between them in SurfaceFlinger's buckets. */
#pragma once

#include "analyzer/rules/jank/histogram.h"

struct pacing {
	int64_t intervals;
	int64_t pauses;   /* in the last bucket, of about a second or more */
	int64_t usual_ns; /* the middle of the median's bucket, pauses aside; UNKNOWN if there are only pauses */
	int64_t steady;   /* within a fifth of the usual one, and within half a refresh */
	int64_t long_ns;  /* an interval this long has missed a turn; it is a bucket's lower bound */
	int64_t long_intervals;
};

struct pacing pacing_of(const struct histogram *intervals, int64_t refresh_ns);

/* The frames in buckets that lie wholly at or above `least_ns`. */
int64_t frames_of_at_least(const struct histogram *histogram, enum histogram_kind kind, int64_t least_ns);
