#include "reports/charts/plot/canvas.h"

#include <math.h>

static void shape_clear(void *shape)
{
	g_free(((struct shape *)shape)->text);
}

struct canvas *canvas_new(struct canvas_size size)
{
	struct canvas *canvas = g_new(struct canvas, 1);
	*canvas = (struct canvas){
		.size = size,
		.shapes = g_array_new(false, false, sizeof(struct shape)),
		.points = g_array_new(false, false, sizeof(struct point)),
		.taken = g_array_new(false, false, sizeof(struct box)),
	};
	g_array_set_clear_func(canvas->shapes, shape_clear);
	return canvas;
}

void canvas_free(struct canvas *canvas)
{
	g_array_unref(canvas->shapes);
	g_array_unref(canvas->points);
	g_array_unref(canvas->taken);
	g_free(canvas->proviso);
	g_free(canvas->description);
	g_free(canvas);
}

static void add_filled(struct canvas *canvas, enum shape_kind kind, struct box box, uint32_t color)
{
	g_array_append_vals(canvas->shapes, &(struct shape){ kind, box, .pen.color = color }, 1);
}

static void add_path(struct canvas *canvas, enum shape_kind kind, const struct point *points, size_t count,
		     struct pen pen)
{
	if (count < 2)
		return;
	struct box bounds = box_around(points[0], 0);
	for (size_t i = 1; i < count; i++)
		bounds = (struct box){ fmin(bounds.left, points[i].x), fmin(bounds.top, points[i].y),
				       fmax(bounds.right, points[i].x), fmax(bounds.bottom, points[i].y) };
	g_array_append_vals(canvas->shapes, &(struct shape){ kind, bounds, pen, canvas->points->len, (guint)count }, 1);
	g_array_append_vals(canvas->points, points, (guint)count);
}

void canvas_box(struct canvas *canvas, struct box box, uint32_t color)
{
	if (box.right >= box.left && box.bottom >= box.top)
		add_filled(canvas, SHAPE_BOX, box, color);
}

void canvas_hatch(struct canvas *canvas, struct box box, uint32_t color)
{
	const int spacing = 7;
	/* Each stroke is the part of x + y = sum that lies in the box, so neighbouring boxes line up. */
	for (int sum = (int)ceil((box.left + box.top) / spacing) * spacing; sum < box.right + box.bottom;
	     sum += spacing) {
		double left = fmax(box.left, sum - box.bottom);
		double right = fmin(box.right, sum - box.top);
		canvas_line(canvas, (struct point){ left, sum - left }, (struct point){ right, sum - right },
			    (struct pen){ color, 1 });
	}
}

void canvas_line(struct canvas *canvas, struct point from, struct point to, struct pen pen)
{
	add_path(canvas, SHAPE_LINE, (struct point[]){ from, to }, 2, pen);
}

void canvas_polyline(struct canvas *canvas, const struct point *points, size_t count, struct pen pen)
{
	add_path(canvas, SHAPE_LINE, points, count, pen);
}

static void add_polygon(struct canvas *canvas, const struct point *points, size_t count, uint32_t color)
{
	add_path(canvas, SHAPE_POLYGON, points, count, (struct pen){ .color = color });
}

void canvas_marker(struct canvas *canvas, struct point center, enum marker marker, double radius, uint32_t color)
{
	double x = center.x;
	double y = center.y;
	double reach = radius * 1.25; /* pointed shapes need more to look as large */
	if (marker == MARKER_CIRCLE)
		add_filled(canvas, SHAPE_DISC, box_around(center, radius), color);
	else if (marker == MARKER_SQUARE)
		add_filled(canvas, SHAPE_BOX, box_around(center, radius * 0.9), color);
	else if (marker == MARKER_DIAMOND)
		add_polygon(canvas,
			    (struct point[]){ { x, y - reach }, { x + reach, y }, { x, y + reach }, { x - reach, y } },
			    4, color);
	else
		add_polygon(canvas,
			    (struct point[]){ { x, y - reach }, { x + reach, y + radius }, { x - reach, y + radius } },
			    3, color);
}

void canvas_reserve(struct canvas *canvas, struct box box)
{
	g_array_append_val(canvas->taken, box);
}

bool canvas_is_free(const struct canvas *canvas, struct box box)
{
	const double gap = 3;
	struct box padded = { box.left - gap, box.top, box.right + gap, box.bottom };
	for (guint i = 0; i < canvas->taken->len; i++)
		if (boxes_overlap(padded, g_array_index(canvas->taken, struct box, i)))
			return false;
	return box_contains((struct box){ 0, 0, canvas->size.width, canvas->size.height }, padded);
}

void canvas_add_text(struct canvas *canvas, const struct shape *shape)
{
	g_array_append_vals(canvas->shapes, shape, 1);
	canvas_reserve(canvas, shape->box);
}
