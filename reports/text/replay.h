/* The replay beside the device's counters: a table for each window, with a line for each counting period. */
#pragma once

#include "analyzer/results/catalog/catalog.h"
#include "reports/page/page.h"

/* Returns the number of replays. */
int64_t write_replay_text(const struct page *page, const struct catalog *catalog);
