#include "reports/charts/plot/plot.h"

#include "analyzer/base/array.h"

enum {
	TICK_LENGTH = 4,
	TITLE_HEIGHT = 20,
	TICK_LABELS_HEIGHT = AXIS_HEIGHT - TITLE_HEIGHT,
};

double axis_height(const struct axis *x)
{
	return (x->is_bare ? TICK_LENGTH : TICK_LABELS_HEIGHT) + (x->title ? TITLE_HEIGHT : 0);
}

struct plot plot_in(struct canvas *canvas, struct box room, struct axis x, struct axis y)
{
	struct box area = { room.left + PLOT_GUTTER, room.top, room.right, room.bottom - axis_height(&x) };
	return (struct plot){
		.canvas = canvas,
		.area = area,
		.x_axis = x,
		.y_axis = y,
		.x = { x.kind, x.low, x.high, area.left + x.low_inset, area.right - x.high_inset },
		.y = { y.kind, y.low, y.high, area.bottom - y.low_inset, area.top + y.high_inset },
	};
}

static GArray *ticks_of(const struct axis *axis, const struct scale *scale, double spacing_px)
{
	if (!axis->ticks) {
		struct scale shown = { scale->kind, scale->low + axis->origin, scale->high + axis->origin,
				       scale->low_px, scale->high_px };
		GArray *own = scale_ticks(&shown, spacing_px, axis->unit);
		for (guint i = 0; i < own->len; i++)
			g_array_index(own, struct tick, i).value -= axis->origin;
		return own;
	}
	GArray *ticks = g_array_new(false, false, sizeof(struct tick));
	for (size_t i = 0; i < axis->tick_count; i++)
		if (axis->ticks[i].value >= scale->low && axis->ticks[i].value <= scale->high)
			g_array_append_val(ticks, axis->ticks[i]);
	return ticks;
}

static void draw_y_axis(const struct plot *plot)
{
	const struct axis *axis = &plot->y_axis;
	struct box area = plot->area;
	if (axis->title)
		text_draw_upright(plot->canvas, (struct point){ area.left - PLOT_GUTTER + 7, box_center(area).y },
				  axis->title,
				  (struct text_style){ FONT_SMALL, COLOR_MUTED, .max_width = box_height(area) });
	g_autoptr(GArray) ticks = ticks_of(axis, &plot->y, CLAMP(box_height(area) / 8, 19, 36));
	FOR_EACH(const struct tick, tick, ticks) {
		plot_level(plot, tick->value, (struct pen){ COLOR_GRID, 1 });
		if (!axis->is_bare)
			text_try(plot->canvas, (struct point){ area.left - 7, scale_px(&plot->y, tick->value) },
				 tick->label.text, (struct text_style){ FONT_SMALL, COLOR_MUTED, ANCHOR_RIGHT });
	}
}

static void draw_x_axis(const struct plot *plot)
{
	const struct axis *axis = &plot->x_axis;
	struct box area = plot->area;
	struct pen pen = { COLOR_AXIS, 1 };
	struct text_style style = { FONT_SMALL, COLOR_MUTED, ANCHOR_CENTER, box_width(area) };
	canvas_line(plot->canvas, (struct point){ plot->x.low_px, area.bottom + 0.5 },
		    (struct point){ plot->x.high_px, area.bottom + 0.5 }, pen);
	if (axis->title)
		text_draw(
			plot->canvas,
			(struct point){ box_center(area).x, area.bottom + axis_height(axis) - TITLE_HEIGHT / 2.0 + 2 },
			axis->title, style);
	g_autoptr(GArray) ticks = ticks_of(axis, &plot->x, axis->kind == SCALE_DURATION ? 44 : 64);
	FOR_EACH(const struct tick, tick, ticks) {
		double x = scale_px(&plot->x, tick->value);
		if (axis->is_bare ||
		    text_try(plot->canvas, (struct point){ x, area.bottom + 15 }, tick->label.text, style))
			canvas_line(plot->canvas, (struct point){ x, area.bottom },
				    (struct point){ x, area.bottom + TICK_LENGTH }, pen);
	}
}

void plot_draw_axes(const struct plot *plot)
{
	draw_y_axis(plot);
	draw_x_axis(plot);
}

void plot_level(const struct plot *plot, double y, struct pen pen)
{
	if (y < plot->y.low || y > plot->y.high)
		return;
	double y_px = scale_px(&plot->y, y);
	canvas_line(plot->canvas, (struct point){ plot->area.left, y_px }, (struct point){ plot->area.right, y_px },
		    pen);
}

void plot_upright(const struct plot *plot, double x, struct pen pen)
{
	if (x < plot->x.low || x > plot->x.high)
		return;
	double x_px = scale_px(&plot->x, x);
	canvas_line(plot->canvas, (struct point){ x_px, plot->area.top }, (struct point){ x_px, plot->area.bottom },
		    pen);
}
