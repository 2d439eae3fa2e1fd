#include "reports/charts/plot/labels.h"

#include "analyzer/base/array.h"

#include <math.h>

enum {
	FLAG_GAP = 12,
	LEADER_HEIGHT = 10,
	EDGE_MARGIN = 6,
};

struct flag_place {
	const struct flag *flag;
	double width; /* with the gap */
	double left;
};

static int by_position(const void *a_pointer, const void *b_pointer)
{
	const struct flag *a = ((const struct flag_place *)a_pointer)->flag;
	const struct flag *b = ((const struct flag_place *)b_pointer)->flag;
	return (a->x_px > b->x_px) - (a->x_px < b->x_px) ?: (a > b) - (a < b);
}

/* Labels that touch form a block, which sits where its members are on average nearest to their lines. */
static void spread(struct flag_place *places, size_t count, double left, double right)
{
	for (size_t end = 1; end <= count; end++) {
		for (size_t first = end; first-- > 0;) {
			double width = 0;
			double wanted = 0;
			for (size_t i = first; i < end; i++) {
				wanted += places[i].flag->x_px - places[i].width / 2 - width;
				width += places[i].width;
			}
			double at = fmax(left, fmin(wanted / (double)(end - first), right - width));
			for (size_t i = first; i < end; i++) {
				places[i].left = at;
				at += places[i].width;
			}
			if (!first || places[first - 1].left + places[first - 1].width < places[first].left - 0.01)
				break;
		}
	}
}

static void draw_flag(const struct plot *plot, const struct flag_place *place)
{
	const struct flag *flag = place->flag;
	struct canvas *canvas = plot->canvas;
	double top = plot->area.top;
	double x = place->left + place->width / 2;
	double line_height = font_infos[FONT_SMALL].line_height;
	double end = flag->end_px > 0 ? flag->end_px : plot->area.bottom;
	canvas_line(canvas, (struct point){ flag->x_px, top }, (struct point){ flag->x_px, end }, flag->pen);
	canvas_reserve(canvas, (struct box){ flag->x_px - 0.5, top, flag->x_px + 0.5, end });
	canvas_line(canvas, (struct point){ fabs(x - flag->x_px) < 1 ? flag->x_px : x, top - LEADER_HEIGHT + 1 },
		    (struct point){ flag->x_px, top }, (struct pen){ flag->pen.color, flag->pen.width });
	text_draw(canvas, (struct point){ x, top - LEADER_HEIGHT - 1.5 * line_height }, flag->name.text,
		  (struct text_style){ FONT_SMALL_BOLD, flag->pen.color, ANCHOR_CENTER });
	text_draw(canvas, (struct point){ x, top - LEADER_HEIGHT - 0.5 * line_height }, flag->detail.text,
		  (struct text_style){ FONT_SMALL, flag->pen.color, ANCHOR_CENTER });
}

void label_flags(const struct plot *plot, const struct flag *flags, size_t count)
{
	double left = EDGE_MARGIN;
	double right = plot->canvas->size.width - EDGE_MARGIN;
	struct flag_place places[MAX_FLAGS];
	size_t placed = 0;
	for (double used = 0; placed < MIN(count, MAX_FLAGS); placed++) {
		const struct flag *flag = &flags[placed];
		double width = FLAG_GAP + fmax(text_length(flag->name.text, FONT_SMALL_BOLD),
					       text_length(flag->detail.text, FONT_SMALL));
		used += width;
		if (used > right - left)
			break;
		places[placed] = (struct flag_place){ flag, width, 0 };
	}
	qsort(places, placed, sizeof *places, by_position);
	spread(places, placed, left, right);
	for (size_t i = 0; i < placed; i++)
		draw_flag(plot, &places[i]);
}

/* The text gets a patch of background, so that grid lines do not run through the letters. */
static bool try_patch(struct canvas *canvas, struct box within, struct box box, const char *text,
		      struct text_style style)
{
	if (!box_contains(within, box) || !canvas_is_free(canvas, box))
		return false;
	canvas_box(canvas, (struct box){ box.left - 2, box.top + 1, box.right + 2, box.bottom - 1 },
		   color_with_alpha(COLOR_PAPER, 0xd8));
	style.anchor = ANCHOR_LEFT;
	text_draw(canvas, (struct point){ box.left, box_center(box).y }, text, style);
	return true;
}

static bool crosses_text(const struct canvas *canvas, struct point from, struct point to)
{
	struct box bounds = { fmin(from.x, to.x) - 1, fmin(from.y, to.y) - 1, fmax(from.x, to.x) + 1,
			      fmax(from.y, to.y) + 1 };
	FOR_EACH(const struct shape, shape, canvas->shapes)
		if (shape->kind == SHAPE_TEXT && boxes_overlap(shape->box, bounds))
			return true;
	return false;
}

bool label_point(struct canvas *canvas, struct box within, struct point point, const char *text,
		 struct text_style style)
{
	static const struct point directions[] = { { 0, -1 },  { 1, 0 }, { -1, 0 }, { 1, -1 },
						   { -1, -1 }, { 1, 1 }, { -1, 1 }, { 0, 1 } };
	const int beside = 9;
	double width = fmin(text_length(text, style.font), style.max_width > 0 ? style.max_width : INFINITY);
	double height = font_infos[style.font].line_height;
	for (int distance = beside; distance < 100; distance += beside) {
		for (size_t i = 0; i < G_N_ELEMENTS(directions); i++) {
			struct point way = directions[i];
			/* A diagonal label needs a leader line, so it cannot be right beside its point. */
			if (distance == beside && way.x != 0 && way.y != 0)
				continue;
			struct point end = { point.x + way.x * distance,
					     point.y + way.y * (way.x != 0 ? distance / 2.0 : distance - 3) };
			double left = end.x + (way.x - 1) * width / 2;
			double top = end.y + (way.y - 1) * height / 2;
			if (way.x == 0)
				left = fmax(within.left, fmin(left, within.right - width));
			struct point start = { point.x + way.x * 4, point.y + way.y * (way.x != 0 ? 2 : 4) };
			if ((distance > beside && crosses_text(canvas, start, end)) ||
			    !try_patch(canvas, within, (struct box){ left, top, left + width, top + height }, text,
				       style))
				continue;
			if (distance > beside) {
				canvas_line(canvas, start, end, (struct pen){ COLOR_MUTED, 1 });
				canvas_reserve(canvas, (struct box){ fmin(start.x, end.x), fmin(start.y, end.y),
								     fmax(start.x, end.x), fmax(start.y, end.y) });
			}
			return true;
		}
	}
	return false;
}

bool label_level(const struct plot *plot, double y, const char *text, uint32_t color)
{
	const int step = 12;
	double width = text_length(text, FONT_SMALL);
	double height = font_infos[FONT_SMALL].line_height;
	double y_px = scale_px(&plot->y, y);
	for (int shift = 4; y >= plot->y.low && y <= plot->y.high && shift < box_width(plot->area); shift += step) {
		double right = plot->area.right - shift;
		struct box above = { right - width, y_px - height - 1, right, y_px - 1 };
		struct box below = { right - width, y_px + 1, right, y_px + height + 1 };
		struct text_style style = { FONT_SMALL, color };
		if (try_patch(plot->canvas, plot->area, above, text, style) ||
		    try_patch(plot->canvas, plot->area, below, text, style))
			return true;
	}
	return false;
}

bool label_inside(struct canvas *canvas, struct box within, struct point center, const char *text,
		  struct text_style style)
{
	double half_width = text_length(text, style.font) / 2;
	double half_height = font_infos[style.font].line_height / 2;
	struct box box = { center.x - half_width, center.y - half_height, center.x + half_width,
			   center.y + half_height };
	return try_patch(canvas, within, box, text, style);
}
