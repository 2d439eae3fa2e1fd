/* The options that say how a report is grouped, and which of the rows it is of. */
#pragma once

#include "analyzer/results/report/report.h"
#include "cli/command.h"

extern const struct option_info grouping_options[];
extern const struct option_info detail_options[];

/* Sets all of the request but its selection. An option that the command lacks has its default. */
bool read_grouping(const struct invocation *invocation, struct report_request *request, GError **error);

/* Applies --source to a finished report. Fails if that leaves no entry. */
bool keep_chosen_source(const struct invocation *invocation, struct report *report, GError **error);
