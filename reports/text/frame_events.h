/* The logged events that overlap an entry's janky frames. */
#pragma once

#include "analyzer/results/report/report.h"
#include "reports/page/page.h"

void write_frame_events_text(const struct page *page, const struct report *report, const struct app *app);
