/* batch's benchmark.json, in the form that github-action-benchmark takes. */
#pragma once

#include "analyzer/results/history/history.h"
#include "reports/json/values.h"

/* The latest value of each series in which smaller is better. NULL for none, as the action rejects an empty list. */
json_t *json_of_benchmarks(const struct history *history);
