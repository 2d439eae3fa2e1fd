/* Finds the quantities that users name in budgets, --metric and --margin. */
#pragma once

#include "analyzer/rules/metrics/quantity.h"

/* Adds what `apps` (struct app) measured to an array from standard_quantities(). It does not borrow from them. */
void add_measurements_to_known(GArray *known, const GPtrArray *apps);

/* Finds the key in such an array. An error suggests a near key. */
bool quantity_find(const char *key, const GArray *known, struct quantity *quantity, GError **error);

/* `keys` holds the struct app_key of what is judged. */
bool margin_rule_is_for_any(const struct margin_rule *rule, const GPtrArray *keys);

/*
 * Fails if a struct margin_rule for any of the keys names no quantity, or is a percentage of a percentage. `rules` may
 * be NULL.
 */
bool check_margin_rules(const GArray *rules, const GPtrArray *keys, const GArray *known, GError **error);
