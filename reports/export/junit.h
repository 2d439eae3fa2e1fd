/* The gates' results as JUnit XML: a test case for each app, scenario and device, and no times, so that it repeats. */
#pragma once

#include "analyzer/results/gate/variants.h"
#include "reports/text/gate/summary.h"

/* What could not be judged is an error, never a skipped test: those count as passing. */
void write_junit(FILE *out, const struct gate_results *results);

/* Each case's name starts with its variant's. */
void write_variants_junit(FILE *out, const struct variants *variants);
