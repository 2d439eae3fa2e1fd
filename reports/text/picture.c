#include "reports/text/picture.h"

#include "reports/charts/plot/sheet.h"
#include "reports/page/buffer.h"
#include "reports/text/report.h"

#include <math.h>

enum {
	MAX_LINES = 60
};

static GPtrArray *wrapped_report(const struct report *report, double width)
{
	AUTO_FREE(buffer) buffer = buffer_new();
	write_report_text(&(struct page){ buffer->stream, PAGE_TEXT, .width = G_MAXINT / 2 }, report);
	GPtrArray *lines = g_ptr_array_new_with_free_func(g_free);
	g_auto(GStrv) paragraphs = g_strsplit(buffer_content(buffer).data, "\n", -1);
	for (char **paragraph = paragraphs; *paragraph && lines->len <= MAX_LINES; paragraph++)
		g_ptr_array_extend_and_steal(lines, text_wrap(g_strstrip(*paragraph), FONT_BODY, width, MAX_LINES));
	return lines;
}

struct canvas *draw_report_words(const struct report *report, struct canvas_size size)
{
	struct canvas *canvas = canvas_new(size);
	g_autoptr(GPtrArray) lines = wrapped_report(report, sheet_width(canvas));
	double line_height = font_infos[FONT_BODY].line_height;
	struct box body =
		sheet_begin(canvas, &(struct sheet){ "These captures hold nothing to plot",
						     .body_height = MIN(lines->len, MAX_LINES) * line_height });
	guint shown = MIN(lines->len, (guint)floor(box_height(body) / line_height + 0.01));
	for (guint i = 0; i < shown; i++)
		text_draw(canvas, (struct point){ body.left, body.top + (i + 0.5) * line_height },
			  i + 1 == shown && shown < lines->len ? "The text report has the rest." : lines->pdata[i],
			  (struct text_style){ FONT_BODY, COLOR_INK });
	return canvas;
}
