/* The clock anchors of a catalog's files: those that they print, and those that a trace's frames imply. */
#pragma once

#include "analyzer/results/catalog/catalog.h"
#include "analyzer/rules/clock/anchors.h"

struct placed_anchor {
	int64_t capture_id;
	int64_t line; /* 0 in a trace */
	struct anchor anchor;
};

/* Of struct placed_anchor, by capture, line and time. Each has the boot and the monotonic clock. */
GArray *catalog_load_anchors(const struct catalog *catalog);
