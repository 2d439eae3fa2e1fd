/* The charts of one pair of a comparison. */
#pragma once

#include "analyzer/results/gate/variants.h"
#include "reports/charts/figure.h"
#include "reports/charts/files.h"

struct pair_chart {
	const struct comparison *comparison;
	const struct pair *pair;
};

struct pair_chart_kind {
	const char *name; /* the end of the file's name */
	bool (*has_data)(const struct pair *pair);
	canvas_drawer *draw; /* takes a struct pair_chart */
};

/* The list ends with a kind that has no name. */
extern const struct pair_chart_kind pair_chart_kinds[];

/* Both write the chart of all changes, and then each pair's, the most urgent first. */
bool write_variant_charts(const struct variants *variants, const struct chart_output *output, GPtrArray *paths,
			  GError **error);
bool write_comparison_charts(const struct comparison *comparison, const struct chart_output *output, GPtrArray *paths,
			     GError **error);
