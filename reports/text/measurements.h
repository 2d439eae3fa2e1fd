/* An entry's start-up times and other values by iteration, as a table. */
#pragma once

#include "analyzer/results/frames/app.h"
#include "reports/page/page.h"

/* Writes nothing if there are none. */
void write_measurements_text(const struct page *page, const struct app *app);
