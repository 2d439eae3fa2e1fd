/* How far runs of unchanged code drift apart in one lab, and the margins that would absorb it. */
#pragma once

#include "analyzer/results/gate/comparison.h"

/* Sizes are in percent, points or the metric's unit, as its changes are. */
struct metric_drift {
	struct quantity quantity; /* its test scale is the one that was tested on */
	double largest_change;    /* between two runs */
	double drift;             /* a run's standard deviation, beyond what the noise of its iterations explains */
	double margin;
	double suggested_margin; /* no less than `margin` */
};

/* One scenario of one app on one device, or on whichever devices stood in for each other. */
struct calibrated_subject {
	struct app_key key;
	struct selector selector; /* selects just that */
	GArray *metrics;          /* of struct metric_drift */
};

struct calibration {
	size_t runs;
	GArray *metrics;     /* of struct metric_drift; each figure is the largest over scenarios and devices */
	GArray *margins;     /* of struct margin_rule: the suggestions that exceed their margins */
	GPtrArray *subjects; /* of struct calibrated_subject */
	GArray *own_margins; /* the same as `margins`, for each of those alone, in their order */
	size_t pairings;     /* each run against each other, both ways; within groups if there are many */
	size_t failures;     /* of those, with the margins as they are */
	size_t failures_with_suggestions;
	size_t failures_with_own_margins;
	struct remarks remarks;
	GStringChunk *strings;
};

/* The runs are loaded a few at a time, so that memory does not grow with their number. */
struct run_loader {
	size_t count;
	/* Returns the struct side of each run in an array of guint indexes. They last until the next call. */
	const GPtrArray *(*load)(void *context, const GArray *indexes, GError **error);
	void *context;
};

struct calibration *calibration_build(const struct run_loader *runs, const struct comparison_options *options,
				      GError **error);
void calibration_free(struct calibration *calibration);
DEFINE_AUTO_FREE(calibration, calibration_free)
