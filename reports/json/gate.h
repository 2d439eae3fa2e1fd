/* The gates' results as JSON. docs/ci.md and docs/variants.md list the keys. */
#pragma once

#include "analyzer/results/gate/budget_check.h"
#include "analyzer/results/gate/calibration.h"
#include "analyzer/results/gate/variants.h"
#include "analyzer/results/history/history.h"
#include "reports/json/values.h"

/* Sets "obstacles" and "cautions". */
void add_remarks(json_t *object, const struct remarks *remarks);

/* Sets "metric" and "unit". */
void add_quantity(json_t *object, const struct quantity *quantity);
void add_change_unit(json_t *object, const struct quantity *quantity, enum transform transform);

void write_comparison_json(FILE *out, const struct comparison *comparison);
void write_variants_json(FILE *out, const struct variants *variants);

json_t *json_of_calibration(const struct calibration *calibration);
json_t *json_of_check(const struct budget_check *check);

/* Takes over `findings`, which lead the document. */
json_t *json_of_history(const struct history *history, json_t *findings);

/*
 * The latest value of each series in which smaller is better, as github-action-benchmark takes them.
 * NULL if there is none, since it rejects an empty list.
 */
json_t *json_of_benchmarks(const struct history *history);
