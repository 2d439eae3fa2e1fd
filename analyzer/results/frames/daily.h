/* The selected graphicsstats entries as the daily records that a device would have saved. */
#pragma once

#include "analyzer/results/catalog/catalog.h"
#include "analyzer/rules/jank/device_math.h"

/*
 * Returns a struct daily_record for each day, package and version. Entries of one device replace each other, and those
 * of different devices are merged. `undated` gets the number of entries of Android 6 and 7, which have no day.
 */
GArray *daily_records_of(const struct catalog *catalog, int64_t *undated);
