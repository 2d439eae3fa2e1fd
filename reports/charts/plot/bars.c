#include "reports/charts/plot/bars.h"

#include <math.h>

enum {
	NARROW_WIDTH = 560, /* below this a name goes above its bar, and not beside it */
	NAME_HEIGHT = 16,
	LEAST_ROW_HEIGHT = 18,
	GAP = 8,
};

double bars_height(size_t count, double width)
{
	double row_height = width < NARROW_WIDTH ? NAME_HEIGHT + 22 : count > 8 ? 24 : 36;
	return fmax((double)count * row_height, 80) + AXIS_HEIGHT;
}

struct rows {
	struct plot plot;
	bool is_narrow;
	double name_width;
	double row_height;
};

static void draw_bar(const struct rows *rows, const struct bar *bar, double top)
{
	const struct plot *plot = &rows->plot;
	double name_height = rows->is_narrow ? NAME_HEIGHT : 0;
	double thickness = fmin((rows->row_height - name_height) * 0.68, 26);
	double y = top + (rows->row_height + name_height) / 2;
	double end = scale_px(&plot->x, bar->value);
	if (bar->value > 0)
		canvas_box(plot->canvas, (struct box){ plot->area.left, y - thickness / 2, end, y + thickness / 2 },
			   bar->color);
	text_draw(plot->canvas, (struct point){ end + GAP, y }, bar->figure.text,
		  (struct text_style){ FONT_SMALL, COLOR_INK });
	if (rows->is_narrow)
		text_draw(plot->canvas, (struct point){ plot->area.left + 4, y - fmax(thickness / 2, 8) - 8 },
			  bar->name,
			  (struct text_style){ FONT_SMALL, COLOR_INK, ANCHOR_LEFT, box_width(plot->area) - 4 });
	else
		text_draw(plot->canvas, (struct point){ plot->area.left - GAP, y }, bar->name,
			  (struct text_style){ FONT_SMALL, COLOR_INK, ANCHOR_RIGHT, rows->name_width });
}

void bars_draw(struct canvas *canvas, struct box room, const struct bar *bars, size_t count, struct axis axis)
{
	struct rows rows = { .is_narrow = box_width(room) < NARROW_WIDTH };
	double height = box_height(room) - axis_height(&axis);
	size_t row_count = MIN(count, (size_t)fmax(height / (LEAST_ROW_HEIGHT + rows.is_narrow * NAME_HEIGHT), 1));
	size_t shown = row_count < count ? row_count - 1 : count;
	for (size_t i = 0; i < shown; i++) {
		axis.high = fmax(axis.high, bars[i].value);
		axis.high_inset = fmax(axis.high_inset, text_length(bars[i].figure.text, FONT_SMALL) + GAP);
		rows.name_width =
			fmin(fmax(rows.name_width, text_length(bars[i].name, FONT_SMALL)), box_width(room) * 0.45);
	}
	axis.high = axis.high > 0 ? axis.high : 1;
	room.left += (rows.is_narrow ? 0 : rows.name_width) + GAP - PLOT_GUTTER;
	rows.plot = plot_in(canvas, room, axis, (struct axis){ .is_bare = true });
	rows.row_height = height / (double)row_count;

	struct box area = rows.plot.area;
	plot_draw_axes(&rows.plot);
	canvas_line(canvas, (struct point){ area.left, area.top }, (struct point){ area.left, area.bottom },
		    (struct pen){ COLOR_AXIS, 1 });
	for (size_t i = 0; i < shown; i++)
		draw_bar(&rows, &bars[i], area.top + (double)i * rows.row_height);
	if (shown < count)
		text_draw(canvas, (struct point){ area.left + GAP, area.bottom - rows.row_height / 2 },
			  phrase_printf("%zu more need a taller chart", count - shown).text,
			  (struct text_style){ FONT_SMALL, COLOR_MUTED });
}
