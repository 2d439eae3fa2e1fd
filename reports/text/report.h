/* The text report: a ranked table if there are many apps, and then the featured ones in detail. */
#pragma once

#include "analyzer/results/report/report.h"
#include "reports/page/page.h"

void write_report_text(const struct page *page, const struct report *report);

/* One featured entry: its figures, its metrics and its CPU load. */
void write_entry_text(const struct page *page, const struct report *report, const struct app *app);
