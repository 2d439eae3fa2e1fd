/* A metric across runs, with its steps. */
#pragma once

#include "analyzer/results/history/findings.h"
#include "reports/charts/files.h"

bool write_history_charts(const struct watch *watch, const struct chart_output *output, GPtrArray *paths,
			  GError **error);
