/* Finds the quantities that users name in budgets, --metric and --margin. */
#pragma once

#include "analyzer/rules/metrics/quantity.h"

/* Finds the key among the metrics and the measurements of `apps` (struct app). An error suggests a near key. */
bool quantity_find(const char *key, const GPtrArray *apps, struct quantity *quantity, GError **error);

/* `keys` holds the struct app_key of what is judged. */
bool margin_rule_is_for_any(const struct margin_rule *rule, const GPtrArray *keys);

/*
 * Fails if a struct margin_rule for any of the keys names no quantity, or is a percentage of a percentage. `rules` may
 * be NULL.
 */
bool check_margin_rules(const GArray *rules, const GPtrArray *keys, const GPtrArray *apps, GError **error);
