/* A pair of axes with their grid, ticks and titles. All plots have one gutter, so stacked panels line up. */
#pragma once

#include "reports/charts/plot/scale.h"
#include "reports/charts/plot/text.h"

struct axis {
	enum scale_kind kind;
	double low;
	double high;
	const char *title; /* with the unit; may be NULL */
	const char *unit;  /* after each tick's number, as "%"; may be NULL */
	/* In place of the scale's own ticks, most wanted first. A label that has no room is left out. */
	const struct tick *ticks;
	size_t tick_count;
	double origin; /* added to the values that a linear axis shows at its own ticks */
	bool is_bare;  /* no labels, as on a panel that shares the axis of the one below */
	/* Pixels kept clear at either end, for what stands apart from the scale. */
	double low_inset;
	double high_inset;
};

struct plot {
	struct canvas *canvas;
	struct box area; /* inside the axes */
	struct axis x_axis;
	struct axis y_axis;
	struct scale x;
	struct scale y;
};

enum {
	PLOT_GUTTER = 62, /* left of the area */
	AXIS_HEIGHT = 44, /* below it, for an x axis with labels and a title */
};

/* The height that an x axis takes below the area. */
double axis_height(const struct axis *x);

/* Lays a plot out within `room` and draws nothing, so that a background can go under the grid. */
struct plot plot_in(struct canvas *canvas, struct box room, struct axis x, struct axis y);
void plot_draw_axes(const struct plot *plot);

static inline struct point plot_point(const struct plot *plot, double x, double y)
{
	return (struct point){ scale_px(&plot->x, x), scale_px(&plot->y, y) };
}

/* A line across the plot at this y value, if it is in range. Label it with label_level(). */
void plot_level(const struct plot *plot, double y, struct pen pen);

/* A line from top to bottom at this x value, if it is in range. */
void plot_upright(const struct plot *plot, double x, struct pen pen);
