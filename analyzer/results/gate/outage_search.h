/* Finds the outages of a report by comparing its entries with every attempt at a test. docs/ci.md has the rules. */
#pragma once

#include "analyzer/results/gate/outages.h"

#define OUTAGE_GROUPING (BY_RUN | BY_DEVICE | BY_SCENARIO | BY_ITERATION | BY_PACKAGE)

/* Returns an array of struct outage, which borrows names from the report. That must have OUTAGE_GROUPING. */
GArray *outages_of(const struct report *by_iteration);

/* The same, but a file counts as a capture if it is named like those of `model`. A sentence names its run if asked. */
GArray *outages_named_like(const struct report *by_iteration, const struct report *model, bool names_run);
