/* Holds a finished report against what the user selected. */
#pragma once

#include "analyzer/results/report/report.h"

/* Fails if it has nothing of what was selected, and warns if a selected package has only CPU data. */
bool report_check_not_empty(const struct report *report, GError **error);

/* Drops the entries of other sources. Fails if that leaves none. */
bool report_keep_source(struct report *report, enum source chosen, GError **error);
