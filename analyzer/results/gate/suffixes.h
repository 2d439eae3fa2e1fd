/* Variants that are named after their baseline, as scrollBaselineProfile is after scroll. */
#pragma once

#include "analyzer/results/gate/outcome.h"

/*
 * Returns a table from each variant's scenario to its baseline's. A suffix ends the name, or stands before a test's
 * parameters, as in scrollBaselineProfile[rows=9]. `baseline_suffix` may be empty.
 */
GHashTable *pair_by_suffix(const GPtrArray *scenarios, const char *baseline_suffix, const char *suffix);

/* Names the scenarios that are not in the set `paired`, if there are any. */
void remark_on_unpaired(GArray *list, const GPtrArray *scenarios, GHashTable *paired);
