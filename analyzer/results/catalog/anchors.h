/* The clock anchors of a catalog's files: those that they print, and those that a trace's frames imply. */
#pragma once

#include "analyzer/results/catalog/catalog.h"

/* Returns struct placed_anchor, by capture, line and time. Each knows the boot and the monotonic clock. */
GArray *catalog_load_anchors(const struct catalog *catalog);
