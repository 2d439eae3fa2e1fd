/* The CPU recordings of a report, as JSON. */
#pragma once

#include "analyzer/results/report/report.h"
#include "reports/json/values.h"

/* Adds "cpu", the recordings, "cpu_disagreements", and "app_cpu", what they say of each app. */
void json_add_cpu(json_t *document, const struct report *report);
