/* The watch in words: its findings, then one grid of scenarios by devices. */
#pragma once

#include "analyzer/results/history/findings.h"
#include "reports/page/page.h"

/* Unless `is_whole`, long lists are cut short, and the notes of all scenarios are summed up below the grid. */
void tell_watch(const struct page *page, const struct watch *watch, bool is_whole);

/* Two parts of that. Each writes nothing if there is nothing to say. */
void tell_young_cells(const struct page *page, const struct watch *watch);
void tell_watch_notes(const struct page *page, const struct history *history);
