/*
 * What the formats otherwise work out from an entry's rows when they need it. An entry of a stored report has no
 * segments to work from, so it brings the answers along.
 */
#pragma once

#include "analyzer/results/cpu/app.h"
#include "analyzer/rules/diagnosis/diagnosis.h"
#include "analyzer/rules/metrics/metric.h"

struct stored_entry {
	struct diagnosis diagnosis; /* of report_diagnosis() */
	struct metrics metrics;     /* of report_metrics() */
	GArray *stretch_events;     /* of stretch_events_of() */
	const struct app_cpu *cpu;  /* of cpu_of_app() */
};
