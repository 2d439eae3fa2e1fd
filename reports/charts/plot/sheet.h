/* What surrounds every chart, so that it can be read with nothing else around it. Each chart starts here. */
#pragma once

#include "reports/charts/plot/legend.h"

/* All but the title may be NULL. Each text wraps. */
struct sheet {
	const char *title;   /* the finding: "3.20% janky, p90 14 ms" */
	const char *subject; /* whose it is: app, scenario, device and run */
	const char *basis;   /* what it rests on: how many frames, and from where */
	const struct legend_entry *legend;
	size_t legend_count;
	const char *note;   /* at the foot: how to read it, and what to beware of */
	double body_height; /* what the chart would like; a canvas with an open height gives it that */
};

/* Draws the sheet and returns the room for the chart. On a low canvas the texts give up lines to make room. */
struct box sheet_begin(struct canvas *canvas, const struct sheet *sheet);

/* The room between the margins, for charts whose height depends on their width. */
double sheet_width(const struct canvas *canvas);
