/* Labels that are placed automatically. A label with no free place is left out, and never drawn over another. */
#pragma once

#include "reports/charts/plot/plot.h"

/* A vertical line through a plot, with two lines of text above it. */
struct flag {
	double x_px;
	struct phrase name;
	struct phrase detail;
	struct pen pen;
	double end_px; /* where the line stops, as on top of a bar; 0 to reach the axis */
};

enum {
	FLAGS_HEIGHT = 44, /* to leave free above the plot */
	MAX_FLAGS = 8,
};

/* Crowded labels move aside and point back at their lines. If they cannot all fit, the last ones go. */
void label_flags(const struct plot *plot, const struct flag *flags, size_t count);

/* Names a point from the nearest free place in `within`, with a leader if that is not beside it. */
bool label_point(struct canvas *canvas, struct box within, struct point point, const char *text,
		 struct text_style style);

/* Labels a horizontal line of the plot, as near to its right end as there is room. */
bool label_level(const struct plot *plot, double y, const char *text, uint32_t color);

/* Draws the text centred on the point, if it fits in `within` there. */
bool label_inside(struct canvas *canvas, struct box within, struct point center, const char *text,
		  struct text_style style);
