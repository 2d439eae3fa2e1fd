/* A report held against a budget. Each app, scenario and device is judged on its own, on all its frames together. */
#pragma once

#include "analyzer/results/gate/limits.h"
#include "analyzer/results/gate/observation.h"
#include "analyzer/results/gate/outages.h"

struct limit_result {
	struct limit limit;
	double value; /* NAN if there is none */
	bool is_lower_bound;
	bool is_thin;
	bool is_label;      /* the value only names a bucket of the device's histogram */
	double exact_value; /* of such a percentile, among the rows; else NAN */
	enum gate_outcome outcome;
};

struct checked_app {
	const struct app *app;
	GArray *results; /* of struct limit_result */
	struct remarks remarks;
	enum gate_outcome outcome;
};

struct budget_check {
	const struct budget *budget;
	GPtrArray *apps; /* of struct checked_app: those that a limit applies to */
	struct remarks remarks;
	size_t limits[GATE_FAILED + 1]; /* how many of the budget's had each outcome */
	enum gate_outcome outcome;
};

/*
 * Borrows the budget and the report, whose struct outage are in `outages`. `source` is SOURCE_COUNT for each app's
 * best. A bad key or value is an error that names its line.
 */
struct budget_check *budget_check_build(const struct budget *budget, const struct report *report, const GArray *outages,
					enum source source, GError **error);
void budget_check_free(struct budget_check *check);
DEFINE_AUTO_FREE(budget_check, budget_check_free)
