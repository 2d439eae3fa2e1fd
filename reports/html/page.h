/* The report as one HTML page that needs nothing else: no script, no font, no image from anywhere. */
#pragma once

#include "reports/charts/chart.h"

struct html_page {
	const struct report *report;
	const GArray *charts; /* from charts_of() */
	const char *lead;     /* markup to go before the summary, made with markup.h; may be NULL */
};

/* Writes FOLDER/report.html and adds that path, which `paths` then owns. */
bool write_html_page(const struct html_page *page, const char *folder, GPtrArray *paths, GError **error);
