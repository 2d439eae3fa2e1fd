/* `report --format json`. docs/json.md describes the keys, which are a promise. */
#pragma once

#include "analyzer/results/report/report.h"
#include "reports/json/values.h"

/* Takes over `more`, an object whose members end the document. It may be NULL. */
void write_report_json(FILE *out, const struct report *report, json_t *more);
