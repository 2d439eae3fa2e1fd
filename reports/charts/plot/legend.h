/* A key to the marks of a chart, in rows that wrap. */
#pragma once

#include "reports/charts/plot/text.h"

enum swatch {
	SWATCH_BOX,
	SWATCH_HATCH,
	SWATCH_LINE,
	SWATCH_MARKER,
	SWATCH_MARKED_LINE,
};

/* NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): in the order that lets most entries omit the marker */
struct legend_entry {
	const char *label;
	enum swatch swatch;
	struct pen pen; /* all but a line use only the colour */
	enum marker marker;
};

/* The height that the entries need at this width. */
double legend_height(const struct legend_entry *entries, size_t count, double width);
void legend_draw(struct canvas *canvas, struct point top_left, const struct legend_entry *entries, size_t count,
		 double width);
