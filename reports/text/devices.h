/* The top of a report on a bugreport or a log: the phone, its stalls, and what its logs cover. */
#pragma once

#include "analyzer/results/report/report.h"
#include "reports/page/page.h"

/* Returns whether it wrote anything. */
bool write_devices_text(const struct page *page, const struct report *report);
