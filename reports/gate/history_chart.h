/* A metric across runs, with its steps. */
#pragma once

#include "analyzer/results/gate/history.h"
#include "reports/charts/files.h"

struct series_chart {
	const struct history_subject *subject;
	const struct history_series *series;
};

void draw_series(struct canvas *canvas, const struct series_chart *chart);

bool write_history_charts(const struct history *history, const struct chart_output *output, GPtrArray *paths,
			  GError **error);
