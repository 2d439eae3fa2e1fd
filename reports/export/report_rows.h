/* A report as one row per entry, for CSV: its labels and every metric. */
#pragma once

#include "analyzer/model/value.h"
#include "analyzer/results/report/report.h"

void send_report_rows(const struct report *report, struct row_sink *sink);
