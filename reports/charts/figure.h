/* A chart within a page. */
#pragma once

#include "reports/charts/plot/canvas.h"
#include "reports/page/page.h"

typedef void canvas_drawer(struct canvas *canvas, const void *context);

/* Only an HTML page gets it: drawn twice, for wide and for narrow screens, of which the page shows the one that fits.
 */
void page_figure(const struct page *page, canvas_drawer *draw, const void *context);
