/*
 * A chart as a list of shapes, from which png.h and svg.h make the same picture. Lengths are in layout pixels, from the
 * top left. The canvas knows where its text is, so that labels can keep clear of each other.
 */
#pragma once

#include "reports/charts/plot/theme.h"

struct point {
	double x;
	double y;
};

struct box {
	double left;
	double top;
	double right;
	double bottom;
};

static inline double box_width(struct box box)
{
	return box.right - box.left;
}

static inline double box_height(struct box box)
{
	return box.bottom - box.top;
}

static inline struct point box_center(struct box box)
{
	return (struct point){ (box.left + box.right) / 2, (box.top + box.bottom) / 2 };
}

static inline struct box box_around(struct point center, double radius)
{
	return (struct box){ center.x - radius, center.y - radius, center.x + radius, center.y + radius };
}

static inline bool boxes_overlap(struct box a, struct box b)
{
	const double slack = 0.01;
	return a.left + slack < b.right && b.left + slack < a.right && a.top + slack < b.bottom &&
	       b.top + slack < a.bottom;
}

static inline bool box_contains(struct box outer, struct box inner)
{
	const double slack = 0.01;
	return inner.left + slack >= outer.left && inner.right - slack <= outer.right &&
	       inner.top + slack >= outer.top && inner.bottom - slack <= outer.bottom;
}

enum shape_kind {
	SHAPE_BOX,
	SHAPE_DISC,
	SHAPE_LINE,
	SHAPE_POLYGON,
	SHAPE_TEXT,
};

struct shape {
	enum shape_kind kind;
	struct box box;    /* its bounds */
	struct pen pen;    /* all but a line use only the colour */
	guint first_point; /* a line's or polygon's, in the canvas's points */
	guint point_count;
	char *text; /* one printable line */
	enum font font;
	bool is_upright; /* text that reads from the bottom up */
};

struct canvas_size {
	double width;
	double height; /* 0 lets each chart take the height that suits it */
};

#define DEFAULT_CANVAS_SIZE ((struct canvas_size){ 960, 0 })

/* Every chart is laid out without overlap from this size up. */
enum {
	MIN_CANVAS_WIDTH = 380,
	MIN_CANVAS_HEIGHT = 360,
};

struct canvas {
	struct canvas_size size; /* sheet_begin() settles an open height */
	char *proviso;           /* what limits its data, set by the caller; sheet_begin() puts it before the basis */
	char *description;       /* for readers who cannot see it */
	GArray *shapes;          /* of struct shape, back to front */
	GArray *points;          /* of struct point */
	GArray *taken;           /* of struct box: where no further label may go */
};

struct canvas *canvas_new(struct canvas_size size);
void canvas_free(struct canvas *canvas);
DEFINE_AUTO_FREE(canvas, canvas_free)

/* In a PNG a box is snapped to whole pixels, and is at least one wide and high. */
void canvas_box(struct canvas *canvas, struct box box, uint32_t color);
void canvas_hatch(struct canvas *canvas, struct box box, uint32_t color);
void canvas_line(struct canvas *canvas, struct point from, struct point to, struct pen pen);
void canvas_polyline(struct canvas *canvas, const struct point *points, size_t count, struct pen pen);
void canvas_marker(struct canvas *canvas, struct point center, enum marker marker, double radius, uint32_t color);

/* Keeps later labels off something that is not text, such as a bar. */
void canvas_reserve(struct canvas *canvas, struct box box);

/* Whether the box is on the canvas, and a little apart from all text and all that was reserved. */
bool canvas_is_free(const struct canvas *canvas, struct box box);

/* Only text.c calls this. The canvas takes ownership of the shape's text. */
void canvas_add_text(struct canvas *canvas, const struct shape *shape);
