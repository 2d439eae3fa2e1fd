/* The iterations behind each point of a history. They cost a second report, so a history does not hold them itself. */
#pragma once

#include "analyzer/results/history/history.h"

struct history_iterations;

struct iteration_value {
	const char *name;
	struct datum datum; /* its value is NAN if the iteration lacks the quantity */
};

/* `pooled` is the report that the history was built from. */
struct history_iterations *history_iterations_load(const struct report *pooled, GError **error);
void history_iterations_free(struct history_iterations *iterations);
DEFINE_AUTO_FREE(history_iterations, history_iterations_free)

/* Returns a struct iteration_value for each labelled iteration of the subject in that run, in order. */
GArray *iteration_values(const struct history_iterations *iterations, const struct history_subject *subject,
			 const struct run *run, const struct quantity *quantity);
