/* The CPU parts of the text report. Each writes nothing if there is no recording to speak of. */
#pragma once

#include "analyzer/results/report/report.h"
#include "reports/page/page.h"

/* The lines that follow an app's own: its load, and why it was janky. */
void write_app_cpu_text(const struct page *page, const struct report *report, const struct app *app);

/* The recordings, after all apps. */
void write_cpu_text(const struct page *page, const struct report *report);
