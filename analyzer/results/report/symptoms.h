/* Gathers what the rules of diagnosis need to know of an entry, from a bounded part of its timings and rows. */
#pragma once

#include "analyzer/results/report/report.h"
#include "analyzer/rules/diagnosis/diagnosis.h"

/* Finds nothing in a trace or a benchmark, which have causes of their own. */
struct diagnosis report_diagnosis(const struct report *report, const struct app *app);
