/* What an import says when it ends. */
#pragma once

#include "analyzer/results/report/import_outcome.h"
#include "reports/page/page.h"

/* What was found, repeated and skipped. */
void write_import_summary(const struct page *page, const struct import_outcome *outcome);

/* Only the summary's counts of the files that gave nothing, for a command that reads PATHs on its way. */
void write_skipped_count(const struct page *page, const struct import_outcome *outcome);

/* Writes a few messages of each kind. `is_stored` says whether the rest can be looked up. */
void write_import_messages(const struct page *page, const struct import_outcome *outcome, enum severity severity,
			   bool is_stored);
