/* Several variants against one baseline, as JSON. docs/variants.md lists the keys. */
#pragma once

#include "analyzer/results/gate/variants.h"
#include "reports/json/values.h"

json_t *json_of_variants(const struct variants *variants);
