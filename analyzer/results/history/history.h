/* Metrics across runs, one value a run. load.h reads them, and watch.h judges them. */
#pragma once

#include "analyzer/results/gate/observation.h"
#include "analyzer/results/gate/outcome.h"

struct history_point {
	const struct run *run;
	struct datum datum;
	guint first_iteration; /* in the series' `iterations` */
	guint iteration_count;
};

struct history_run {
	const struct run *run;
	int64_t frames;
	guint first_iteration; /* in the subject's `iteration_names` */
	guint iteration_count;
};

/* One metric of one app, scenario, device and source. */
struct history_series {
	struct quantity quantity;
	GArray *points;     /* of struct history_point, oldest first; at least one */
	GArray *iterations; /* of struct datum, whose value is NAN where an iteration lacks the quantity */
};

struct history_subject {
	struct app_key key; /* without a run */
	enum precision precision;
	GArray *runs;               /* of struct history_run: those that have it, oldest first */
	GPtrArray *iteration_names; /* of the labelled iterations; empty unless the history was asked for them */
	GArray *series;             /* of struct history_series; at least one */
	struct remarks remarks;     /* its obstacles are the outages of its runs, which change no exit status */
};

struct history {
	struct catalog *catalog; /* from catalog_list_runs(); it owns the names */
	const GArray *runs;      /* the catalog's: all that were selected, whatever they measured */
	GPtrArray *subjects;     /* of struct history_subject, by key; at least one */
	struct remarks remarks;
	bool has_graphicsstats; /* with frames, whether or not they give a series */
};

/* These two are empty at first. The history takes over the catalog. */
struct history *history_new(struct catalog *catalog);
struct history_subject *history_subject_new(const struct app_key *key);

void history_free(struct history *history);
DEFINE_AUTO_FREE(history, history_free)
void history_subject_free(void *pointer);
void history_series_clear(void *pointer);

static inline const struct history_point *point_at(const struct history_series *series, size_t index)
{
	return &g_array_index(series->points, struct history_point, index);
}
