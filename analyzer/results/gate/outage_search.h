/* Finds the outages of a report by holding its entries against every attempt at a test. docs/ci.md has the rules. */
#pragma once

#include "analyzer/results/gate/outages.h"

#define OUTAGE_GROUPING (BY_RUN | BY_DEVICE | BY_SCENARIO | BY_ITERATION | BY_PACKAGE)

/* Of struct outage. The report has OUTAGE_GROUPING, and lends its names. */
GArray *outages_of(const struct report *by_iteration);
