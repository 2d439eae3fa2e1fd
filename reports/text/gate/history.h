/* A history in words and tables. */
#pragma once

#include "analyzer/results/history/history.h"
#include "reports/text/gate/remarks.h"

void tell_history(const struct page *page, const struct history *history);

/* "p90 stepped +15.9% at build-412", of the latest step; or that there is none. */
char *series_finding(const struct history_series *series);
