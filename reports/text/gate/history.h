/* Every run of a watch in tables, with each series' changes in words. */
#pragma once

#include "analyzer/results/history/findings.h"
#include "reports/text/gate/remarks.h"

void tell_history(const struct page *page, const struct watch *watch);
