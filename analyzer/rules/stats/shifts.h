/*
 * What got worse in a series of one value per run, judged by the series' own noise: in the latest run, at an earlier
 * step, or little by little. The time is linear in the runs. docs/statistics.md states the method.
 */
#pragma once

#include "analyzer/rules/stats/step.h"

enum {
	NEARBY_RUNS = 2 /* noise can misplace a step by so many runs */
};

static inline bool runs_are_nearby(size_t a_index, size_t b_index)
{
	return a_index + NEARBY_RUNS >= b_index && a_index <= b_index + NEARBY_RUNS;
}

enum shift_kind {
	SHIFT_NEW,   /* the latest run is worse than the level before it */
	SHIFT_OPEN,  /* an earlier step for the worse still stands */
	SHIFT_CREEP, /* worse by the margin over many runs, with no step */
	SHIFT_FIXED, /* a step for the worse was undone */
};

/* The indexes of some consecutive runs. */
struct run_range {
	size_t first;
	size_t end;
};

struct shift {
	enum shift_kind kind;
	size_t index;        /* of the first run that is affected; never 0 */
	size_t undone_index; /* for SHIFT_FIXED: of the first run that is well again */
	struct run_range before_runs;
	struct run_range after_runs;
	struct moments before;
	struct moments after;
	double change;     /* in percent, points or the metric's unit */
	double margins;    /* how many margins worse it is, beyond what buckets could explain */
	double p;          /* not adjusted */
	double adjusted_p; /* for all the series that share the chance of a false alarm */
};

/* A step takes MIN_RUNS_AFTER runs at the new level, which a creep, a new run and a single odd run lack. */
static inline bool shift_is_step(const struct shift *shift)
{
	return shift->kind == SHIFT_OPEN ||
	       (shift->kind == SHIFT_FIXED && shift->undone_index >= shift->index + MIN_RUNS_AFTER);
}

enum series_nature {
	SERIES_MEASURED,
	SERIES_COUNTED, /* events, which are too few to be normal */
	SERIES_FAULTS,  /* events of which even one is no noise */
};

struct run_series {
	const struct test_scale *test_scale; /* fitted to the data */
	enum series_nature nature;
	const struct datum *data;
	size_t count;
};

/*
 * Returns an array of struct shift. The series gets 1 / `tests` of the chance of a false alarm. `level` gets the latest
 * runs that are at the present level.
 */
GArray *find_shifts(const struct run_series *series, double tests, struct run_range *level);

/* Sets the shift's levels, change and margins from its two ranges of the data. */
void shift_measure(struct shift *shift, const struct test_scale *test_scale, const struct datum *data);
