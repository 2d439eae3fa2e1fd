/* A chart within a page. */
#pragma once

#include "reports/charts/plot/canvas.h"
#include "reports/page/page.h"

typedef void canvas_drawer(struct canvas *canvas, const void *context);

/* Draws the chart for wide and for narrow screens; the page shows the one that fits. Only HTML pages get charts. */
void page_figure(const struct page *page, canvas_drawer *draw, const void *context);
