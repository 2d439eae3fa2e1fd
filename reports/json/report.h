/* `report --format json`. docs/json.md describes the keys, which are a promise. */
#pragma once

#include "analyzer/results/report/report.h"
#include "reports/json/values.h"

json_t *json_of_report(const struct report *report);
