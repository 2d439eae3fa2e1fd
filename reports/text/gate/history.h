/* A history in words and tables. */
#pragma once

#include "analyzer/results/history/history.h"
#include "reports/text/gate/remarks.h"

void tell_history(const struct page *page, const struct history *history);
