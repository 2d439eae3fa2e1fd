/* `check --format json`. */
#pragma once

#include "analyzer/results/gate/budget_check.h"
#include "reports/json/values.h"

json_t *json_of_check(const struct budget_check *check);
