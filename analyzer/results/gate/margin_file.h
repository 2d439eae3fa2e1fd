/*
 * A file of margins, in a budget's syntax. `compare --calibrate` writes one, and people may edit it.
 *
 *   p99_ms = 15%
 *   [package=com.example.tide, scenario=feed, device=pixel-8]
 *   janky_pct = 1.2
 */
#pragma once

#include "analyzer/results/gate/budget.h"
#include "analyzer/rules/metrics/quantity.h"

/*
 * Appends a struct margin_rule for each line, the most specific sections last, so that they win. The rules borrow from
 * the file, and their texts go to `strings`.
 */
bool add_margins_of_file(GArray *rules, const struct budget *file, GStringChunk *strings, GError **error);
