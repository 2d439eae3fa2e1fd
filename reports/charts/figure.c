#include "reports/charts/figure.h"

#include "reports/charts/plot/svg.h"

static void write_figure(FILE *out, const char *class_name, struct canvas_size size, canvas_drawer *draw,
			 const void *context)
{
	AUTO_FREE(canvas) canvas = canvas_new(size);
	draw(canvas, context);
	g_autoptr(GString) svg = g_string_new(NULL);
	svg_append(svg, canvas, 1);
	fprintf(out, "<figure class=\"%s\">%s</figure>\n", class_name, svg->str);
}

void page_figure(const struct page *page, canvas_drawer *draw, const void *context)
{
	if (page->format != PAGE_HTML)
		return;
	write_figure(page->out, "wide", DEFAULT_CANVAS_SIZE, draw, context);
	write_figure(page->out, "narrow", (struct canvas_size){ MIN_CANVAS_WIDTH + 20, 0 }, draw, context);
}
