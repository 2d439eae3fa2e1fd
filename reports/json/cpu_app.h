/* What the CPU did during an app's frames, as JSON. */
#pragma once

#include "analyzer/results/cpu/app.h"
#include "analyzer/results/report/report.h"
#include "reports/json/values.h"

json_t *json_of_app_cpu(const struct report *report, const struct app_cpu *cpu);

/* Rounds to two decimals. */
json_t *json_of_pct(double pct);
json_t *json_of_load_figures(const struct load_figures *figures);
