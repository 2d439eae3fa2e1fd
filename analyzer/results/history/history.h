/* Metrics across runs, one value a run, with the runs at which they stepped. */
#pragma once

#include "analyzer/results/gate/observation.h"
#include "analyzer/results/gate/outages.h"
#include "analyzer/rules/stats/step.h"

struct history_options {
	const char *const *keys; /* NULL-terminated; NULL for the usual metrics */
	GArray *margins;         /* of struct margin_rule; may be NULL */
	enum source source;      /* SOURCE_COUNT for all */
	const GArray *outages;   /* of struct outage */
};

struct history_point {
	const struct run *run;
	struct datum datum;
};

struct history_run {
	const struct run *run;
	int64_t frames;
};

/* One metric of one app, scenario, device and source. */
struct history_series {
	struct quantity quantity;
	GArray *points; /* of struct history_point, oldest first; at least one */
	GArray *steps;  /* of struct step, whose indexes are those of the points */
};

struct history_subject {
	const struct app *app; /* of its latest run */
	enum precision precision;
	GArray *runs;           /* of struct history_run: those that have it, oldest first */
	GArray *series;         /* of struct history_series; at least one */
	struct remarks remarks; /* its obstacles are the outages of its runs, which change no exit status */
};

struct history {
	const GArray *runs;  /* of struct run, oldest first: all that were selected, whatever they measured */
	GPtrArray *subjects; /* of struct history_subject; at least one */
	struct remarks remarks;
};

#define HISTORY_GROUPING (BY_RUN | BY_DEVICE | BY_SCENARIO | BY_PACKAGE)

/* Borrows the report, which has HISTORY_GROUPING. */
struct history *history_build(const struct report *report, const struct history_options *options, GError **error);
void history_free(struct history *history);
DEFINE_AUTO_FREE(history, history_free)

/* Returns NULL if the series does not step at that point. */
const struct step *series_step_at(const struct history_series *series, size_t index);
