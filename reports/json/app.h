/* One element of a report's "apps". */
#pragma once

#include "analyzer/results/frames/app.h"
#include "reports/json/values.h"

json_t *json_of_app(const struct app *app);

/* The keys that tell the entry from all others. */
void json_add_app_key(json_t *object, const struct app_key *key);

/* Takes an array of struct caution. */
json_t *json_of_cautions(const GArray *cautions);
