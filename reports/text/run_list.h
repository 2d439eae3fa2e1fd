/* The list of runs. */
#pragma once

#include "analyzer/results/catalog/run_list.h"
#include "reports/page/page.h"

void write_runs_text(const struct page *page, const struct listed_run *runs, size_t count);
