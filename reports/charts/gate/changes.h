/* The change of every scenario and device in one chart, the worst first. */
#pragma once

#include "analyzer/results/gate/comparison.h"
#include "reports/charts/files.h"

/* Several comparisons are variants of one baseline. */
struct changes_chart {
	const struct comparison *const *comparisons;
	size_t count;
	bool lacks_variant; /* one had no data, and so has no comparison */
};

/* Whether there are two rows or more, and one has a verdict. A single pair has charts of its own. */
bool changes_chart_has_data(const struct changes_chart *chart);

/* This is a canvas_drawer, and takes a struct changes_chart. */
void draw_changes(struct canvas *canvas, const void *context);

/* Writes nothing without data. */
bool write_changes_chart(const struct changes_chart *chart, const struct chart_output *output, GPtrArray *paths,
			 GError **error);
