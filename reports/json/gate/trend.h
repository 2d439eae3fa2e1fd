/* `trend --format json`: the watch's findings, and the series behind them. */
#pragma once

#include "analyzer/results/history/findings.h"
#include "reports/json/values.h"

void write_trend_json(FILE *out, const struct watch *watch);
