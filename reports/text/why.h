#pragma once

#include "analyzer/results/frames/app.h"
#include "reports/page/page.h"

/* The ranked causes. Both write nothing for an entry that no trace explains. */
void write_why_text(const struct page *page, const struct app *app);

/* How its frames were found, and what its traces could not tell. */
void write_trace_notes(const struct page *page, const struct app *app);
