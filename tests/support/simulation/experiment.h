/* Runs seeded trials of the binary on PATH, and makes a row of the simulation's table from each set of them. */
#pragma once

#include "reports/page/table.h"

#include <glib.h>

struct experiment {
	const char *title;
	guint32 seed; /* each row has its own, so that adding a row changes no other */
	int64_t trials;
	int iterations;
	double at_most_pct; /* the targets; 0 for none */
	double at_least_pct;
};

struct simulation {
	double factor;    /* scales the number of trials */
	const char *word; /* only titles that contain it are run */
	struct table *table;
	bool has_missed_target;
};

/* Writes captures to the folder, runs the binary on them, and returns whether that raised an alarm. */
typedef bool trial_function(const void *setup, const char *folder, GRand *random);

struct table *simulation_table_new(void);
void run_experiment(struct simulation *simulation, const struct experiment *experiment, trial_function *run_trial,
		    const void *setup);

/* Returns the exit status, which must be 0 or 1. */
int run_command(const char *command, char **output);

void run_compare_cases(struct simulation *simulation);
void run_trend_cases(struct simulation *simulation);
void run_watch_cases(struct simulation *simulation);
