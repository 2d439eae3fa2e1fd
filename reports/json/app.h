/* One element of a report's "apps". */
#pragma once

#include "analyzer/results/app.h"
#include "reports/json/values.h"

json_t *json_of_app(const struct app *app);
