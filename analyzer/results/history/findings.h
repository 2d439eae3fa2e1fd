/* What a lab must know of its history: the findings, most urgent first, and a grid of scenarios by devices. */
#pragma once

#include "analyzer/results/history/history.h"
#include "analyzer/rules/stats/shifts.h"

/* In order of urgency. */
enum watch_kind {
	WATCH_NEW,
	WATCH_OPEN,
	WATCH_CREEP,
	WATCH_MISSING,
	WATCH_FIXED,
	WATCH_KIND_COUNT
};

const char *watch_kind_key(enum watch_kind kind);

/* One series, with what was found in it. Indexes are those of its points. */
struct watched_series {
	const struct history_subject *subject;
	const struct history_series *series;
	GArray *shifts;                  /* of struct shift */
	GArray *steps;                   /* of struct step; see list_steps() */
	bool has_kind[WATCH_KIND_COUNT]; /* of the findings that it is part of */
	double level;                    /* the typical value of the latest runs, since the last step */
	bool level_is_lower_bound;
};

/* One scenario of one app on one device. */
struct watch_cell {
	const char *device; /* NULL without that label */
	GPtrArray *series;  /* of struct watched_series, the most detailed source first; empty if it never ran */
	const struct run *last_run; /* that measured it; NULL if it never ran */
	bool has_kind[WATCH_KIND_COUNT];
};

struct watch_row {
	const struct app_key *key; /* of any of its subjects: it gives the package or the layer, and the scenario */
	struct watch_cell *cells;  /* one for each of the watch's devices */
};

/* What one series adds to a finding. */
struct finding_part {
	const struct watched_series *watched;
	const struct shift *shift;
};

/* One change of one scenario, over all the devices and metrics that show it. */
struct watch_finding {
	enum watch_kind kind;
	const struct watch_row *row;    /* NULL if whole devices are missing */
	const char *package;            /* NULL if it has none, or several */
	GPtrArray *devices;             /* their labels, in the grid's order; NULL stands for no label */
	GArray *parts;                  /* of struct finding_part, the largest in margins first; empty if missing */
	const struct run *run;          /* the first that is affected */
	const struct run *previous_run; /* the last that was measured before it */
	const struct run *undone_run;   /* for WATCH_FIXED: the first that is well again */
	size_t run_count;               /* from `run` to the latest, or up to `undone_run` */
};

struct watch {
	const struct history *history;
	const GArray *runs;    /* of struct run, oldest first */
	GPtrArray *devices;    /* the grid's columns: their labels, in order; NULL stands for no label */
	GPtrArray *rows;       /* of struct watch_row */
	GPtrArray *findings;   /* of struct watch_finding, the most urgent first */
	GHashTable *by_series; /* see watched_series_of() */
	size_t counts[WATCH_KIND_COUNT];
	size_t present_cells;      /* that ran, and are not missing */
	size_t young_cells;        /* of those, the ones that have too few runs for any finding but `missing` */
	enum gate_outcome outcome; /* failed by a new finding; incomplete if the latest run could not be judged */
};

/* Whether the latest runs lack the cell, and have done so for as long as the usual gap between its runs. */
static inline bool cell_is_missing(const struct watch_cell *cell)
{
	return cell->has_kind[WATCH_MISSING];
}

/* The index of a run among the watch's. */
static inline size_t run_position(const struct watch *watch, const struct run *run)
{
	return (size_t)(run - (const struct run *)watch->runs->data);
}

static inline const struct watched_series *watched_series_of(const struct watch *watch,
							     const struct history_series *series)
{
	return g_hash_table_lookup(watch->by_series, series);
}

/* Returns the kind of the cell's most urgent finding that still holds, or WATCH_KIND_COUNT. */
enum watch_kind cell_kind(const struct watch_cell *cell);

/* Of struct watched_series: the cell's first few metrics, among those that its last run measured. */
GPtrArray *cell_main_series(const struct watch_cell *cell);

/* Makes the findings of a watch whose grid is complete, and marks their cells. */
void gather_findings(struct watch *watch);
