/* What only SurfaceFlinger can say of an app: whose fault its jank was, and how its layers reached the screen. */
#pragma once

#include "analyzer/results/frames/app.h"
#include "reports/page/page.h"

/* The opening sentence of an entry whose durations are present intervals. */
void write_intervals_finding(const struct page *page, const struct app *app);

/* These write nothing for a source that has no such figures. */
void write_timeline_text(const struct page *page, const struct app *app);
void write_layers_text(const struct page *page, const struct app *app);
