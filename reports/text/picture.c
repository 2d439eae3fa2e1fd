#include "reports/text/picture.h"

#include "reports/charts/plot/sheet.h"
#include "reports/page/buffer.h"
#include "reports/text/report.h"

#include <math.h>

enum {
	MAX_LINES = 60
};

/* The report is laid out as for a terminal of this many columns, so that its tables line up. */
static GStrv report_lines(const struct report *report, int columns)
{
	AUTO_FREE(buffer) buffer = buffer_new();
	write_report_text(&(struct page){ buffer->stream, PAGE_TEXT, .width = columns, .is_terminal = true }, report);
	g_autofree char *text = g_strchomp(g_strdup(buffer_content(buffer).data));
	return g_strsplit(text, "\n", MAX_LINES + 1);
}

struct canvas *draw_report_words(const struct report *report, struct canvas_size size)
{
	struct canvas *canvas = canvas_new(size);
	struct text_style style = { FONT_FIXED_WIDTH, COLOR_INK, .max_width = sheet_width(canvas) };
	g_auto(GStrv) lines = report_lines(report, (int)(style.max_width / fmax(text_length("0", style.font), 1)));
	guint count = g_strv_length(lines);
	double line_height = font_infos[style.font].line_height;
	struct box body = sheet_begin(canvas, &(struct sheet){ "These captures hold nothing to plot",
							       .body_height = MIN(count, MAX_LINES) * line_height });
	guint shown = MIN(MIN(count, MAX_LINES), (guint)floor(box_height(body) / line_height + 0.01));
	for (guint i = 0; i < shown; i++)
		text_draw(canvas, (struct point){ body.left, body.top + (i + 0.5) * line_height },
			  i + 1 == shown && shown < count ? "The text report has the rest." : lines[i], style);
	return canvas;
}
