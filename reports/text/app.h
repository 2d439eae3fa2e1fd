/* One app in one screen of text. */
#pragma once

#include "analyzer/results/frames/app.h"
#include "analyzer/rules/diagnosis/diagnosis.h"
#include "reports/page/page.h"

void write_app_text(const struct page *page, const struct app *app, const struct diagnosis *diagnosis);

/* Its opening: how many frames were janky and frozen, or why that is not known. */
void write_app_verdict(const struct page *page, const struct app *app);
