/*
 * The plain report of one run, kept in the database so that printing it costs the same however large the run is.
 *
 * It is what report_build() gave, packed. It is dropped when its run gains or loses a file, and when any other cache is
 * rebuilt. It is ignored unless the analyzer's sources are the ones that computed it, so it has no version to raise.
 */
#pragma once

#include "analyzer/results/report/report.h"

/*
 * As report_build(), but takes the stored report if one answers the request. That one has no rows, no CPU series and
 * little of a catalog: it serves the text, JSON and CSV reports, and neither charts nor gates.
 */
struct report *report_to_show(struct store *store, const struct report_request *request, GError **error);

/* Whether the run has one that this build can use. */
bool has_stored_report(struct store *store, const struct run *run);

/*
 * Computes and stores the run's report. A run whose frames a trace explains gets none.
 * `saves_memory` is as in struct report_request.
 */
void store_report_of_run(struct store *store, const struct run *run, bool saves_memory);
