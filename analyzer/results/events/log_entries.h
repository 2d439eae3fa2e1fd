/* A test of start-up, or one in a headset, may have no frames at all. Its apps get entries of the source `log`. */
#pragma once

#include "analyzer/results/events/figures.h"

/* Their figures are shown as measurements. A scenario that has frames, or tried to capture some, gets none. */
void add_log_entries(struct entries *entries, const struct event_figures *figures);
