/* The events that are not stalls: kills, launches, the waits of main threads, memory, and a headset's frame rates. */
#pragma once

#include "analyzer/results/report/report.h"
#include "reports/page/page.h"

/* Returns whether the page has any text afterwards. */
bool write_other_events_text(const struct page *page, const struct report *report, bool follows_text);
