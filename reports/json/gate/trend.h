/* `trend --format json`: the watch's findings, and the series behind them. */
#pragma once

#include "analyzer/results/history/findings.h"
#include "reports/json/values.h"

json_t *json_of_trend(const struct watch *watch);
