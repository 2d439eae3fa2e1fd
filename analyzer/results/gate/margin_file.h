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

/*
 * These two say which sections of the rules are of no effect. `used` is a set of addresses, at first empty. A section
 * is added if it matches one of these struct app_key, or if the selection leaves it out on purpose, as a rerun's does.
 */
void mark_used_sections(GHashTable *used, const GArray *rules, const GPtrArray *keys,
			const struct selection *selection);
void remark_on_unused_sections(GArray *cautions, const GArray *rules, GHashTable *used);
