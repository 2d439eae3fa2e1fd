/* The causes that an entry's traces give, as JSON. */
#pragma once

#include "analyzer/results/frames/why.h"
#include "reports/json/values.h"

/* Adds the keys `why` and `trace`, which are null without an explanation. */
void json_add_why(json_t *entry, const struct why *why);
