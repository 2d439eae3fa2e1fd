/* The report as one HTML page that needs nothing else: its charts, its data and its script are all within it. */
#pragma once

#include "reports/charts/chart.h"
#include "reports/text/gate/summary.h"

struct html_report {
	const struct report *report;
	const GArray *charts;      /* from charts_of() */
	struct gate_results gates; /* told before the summary */
};

/* Writes FOLDER/report.html and adds that path, which `paths` then owns. */
bool write_html_report(const struct html_report *html, const char *folder, GPtrArray *paths, GError **error);
