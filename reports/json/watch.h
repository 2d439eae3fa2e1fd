/* The watch's findings as JSON. docs/ci.md lists the keys. */
#pragma once

#include "analyzer/results/history/findings.h"
#include "reports/json/values.h"

json_t *json_of_findings(const struct watch *watch);
