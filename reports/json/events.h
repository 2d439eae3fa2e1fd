/* The report's `stalls`, `event_summary` and `device_state`. */
#pragma once

#include "analyzer/results/report/report.h"

#include <jansson.h>

void json_add_events(json_t *document, const struct report *report);
