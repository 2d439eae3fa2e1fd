/* A line too small for axes, as SVG that stretches to its box and takes its colours from the page's styles. */
#pragma once

#include "analyzer/rules/metrics/quantity.h"

#include <stdio.h>

struct spark_point {
	size_t position;
	double value;
	const char *style; /* the class of the stroke that leads to this point */
	bool starts_line;  /* no stroke leads to it */
};

struct sparkline {
	const struct quantity *quantity;
	GArray *points; /* of struct spark_point, all from `first` to `last` */
	size_t first;
	size_t last;
	bool starts_at_zero;
	bool ends_absent; /* the positions after the last point are shaded */
};

/* The last point of each line is a dot. */
void write_sparkline(FILE *out, const struct sparkline *sparkline);
