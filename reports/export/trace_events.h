/* A report's frames and CPU load in the Trace Event format, which Perfetto's UI and chrome://tracing open. */
#pragma once

#include "analyzer/results/report/report.h"

#include <stdio.h>

/* Streams one JSON document. Returns the number of frames and samples in it; frames without times are left out. */
int64_t write_trace_events(FILE *out, const struct report *report);
