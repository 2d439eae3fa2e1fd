/* A calibration in words and tables. */
#pragma once

#include "analyzer/results/gate/calibration.h"
#include "reports/page/page.h"

/* `saved_path` is where its margins were written, or NULL. */
void tell_calibration(const struct page *page, const struct calibration *calibration, const char *saved_path);
