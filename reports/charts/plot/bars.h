/* Named values as horizontal bars, each with its figure at its end. */
#pragma once

#include "reports/charts/plot/plot.h"

struct bar {
	const char *name;
	double value;
	struct phrase figure;
	uint32_t color;
};

/* The height that suits this many bars at this width. */
double bars_height(size_t count, double width);

/* The axis needs only its kind, title and unit. Bars that have no room are left out, and a line says how many. */
void bars_draw(struct canvas *canvas, struct box room, const struct bar *bars, size_t count, struct axis axis);
