/* The iterations behind each point of a history. They cost a second reading of the runs, so a history lacks them. */
#pragma once

#include "analyzer/results/history/history.h"

struct history_iterations;

/* The labelled iterations of one subject in one run, in order. */
struct run_iterations {
	const struct history_subject *subject;
	const struct run *run;
	GPtrArray *names;
	GArray *data; /* of struct datum: for each iteration, one for each of the subject's series */
};

/* `pooled` is the report that the history was built from. Both are borrowed. */
struct history_iterations *history_iterations_load(const struct history *history, const struct report *pooled,
						   GError **error);
void history_iterations_free(struct history_iterations *iterations);
DEFINE_AUTO_FREE(history_iterations, history_iterations_free)

/* Returns NULL if the run has no labelled iteration of the subject. */
const struct run_iterations *iterations_in_run(const struct history_iterations *iterations,
					       const struct history_subject *subject, const struct run *run);

/* The value is NAN if the iteration lacks the series' quantity. */
struct datum iteration_datum(const struct run_iterations *iterations, guint index, const struct history_series *series);
