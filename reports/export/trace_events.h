/* A report's frames, events and CPU load in the Trace Event format, which Perfetto's UI and chrome://tracing open. */
#pragma once

#include "analyzer/results/report/report.h"

#include <stdio.h>

/* Streams one JSON document of the frames, events and samples that have times, and returns their number. */
int64_t write_trace_events(FILE *out, const struct report *report);
