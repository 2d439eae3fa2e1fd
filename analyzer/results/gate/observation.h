/* Reads any quantity off one entry of a report. Its rows are scanned only if a quantity needs them, and then once. */
#pragma once

#include "analyzer/results/report/report.h"
#include "analyzer/rules/metrics/quantity.h"

/* Rows stand for an entry if they cover this much of what the device counted. */
#define SUFFICIENT_COVERAGE 0.95

/* Where the headline's percentiles come from, coarsest first. Values that are compared must share one. */
enum precision {
	PRECISION_LABELS,    /* as the device prints them */
	PRECISION_ESTIMATED, /* interpolated within the buckets of the histogram */
	PRECISION_EXACT,     /* from the rows */
};

const char *precision_key(enum precision precision);

struct observation {
	const struct report *report;
	const struct app *app;
	struct metrics metrics;
	bool is_scanned;
};

struct observation observation_of(const struct report *report, const struct app *app);

/* The value is NAN if the entry has none. A measurement's is the median over the entry's iterations. */
struct datum observe(struct observation *observation, const struct quantity *quantity, enum precision precision);

/* How far buckets may have moved the value that observe() gives. */
struct blur observe_blur(const struct observation *observation, const struct quantity *quantity,
			 enum precision precision);

const struct stage_times *observe_stages(struct observation *observation);

/* Whether this entry gives the quantity by its rows. Timestats has none, and gives its FPS by a histogram. */
bool app_gives_by_rows(const struct app *app, const struct quantity *quantity);

/* Returns the best precision that the entry allows. An entry without frames allows any. */
enum precision app_precision(const struct app *app);
