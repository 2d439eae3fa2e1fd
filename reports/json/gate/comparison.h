/* `compare --format json`. docs/ci.md and docs/variants.md list the keys. */
#pragma once

#include "analyzer/results/gate/variants.h"
#include "reports/json/values.h"

void write_comparison_json(FILE *out, const struct comparison *comparison);
void write_variants_json(FILE *out, const struct variants *variants);
