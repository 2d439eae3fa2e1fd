/* The list of runs. */
#pragma once

#include "analyzer/store/runs.h"
#include "reports/page/page.h"

struct listed_run {
	struct run run;
	struct run_contents contents;
	int64_t packages;
};

/* "commit=3f9a branch=main"; empty without notes. */
char *run_notes_text(const struct run *run);

void write_runs_text(const struct page *page, const struct listed_run *runs, size_t count);
void write_runs_json(FILE *out, const struct listed_run *runs, size_t count);
