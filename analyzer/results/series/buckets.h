/* What a picture of a histogram needs to know beyond the counts. */
#pragma once

#include "analyzer/results/report/report.h"

enum {
	FEW_FRAMES = 20 /* below this, single frames say more than percentiles */
};

/* Counts the rows that were judged janky, by the bucket of their duration. */
void count_janky_rows(const struct row_figures *rows, enum histogram_kind kind, struct histogram *janky);

struct bucket_extent {
	int fastest_closed_bucket;
	int slowest_closed_bucket;
	bool has_overflow; /* the open-ended last bucket has frames */
	int64_t most_frames;
};

/* Covers every entry of the same package and source, so that their charts can share axes. */
struct bucket_extent bucket_extent_of(const struct report *report, const struct app *app, enum histogram_kind kind);

enum {
	COARSE_BUCKET_COUNT = 7
};

/* A histogram in a few wide buckets, the last of which has no end. */
struct coarse_histogram {
	const int *starts_ms;
	int64_t frames[COARSE_BUCKET_COUNT];
	int64_t most_frames;
	size_t first; /* these two bound the buckets that are worth showing */
	size_t end;
};

struct coarse_histogram coarse_histogram_of(const struct profile *profile);
