/* The table of metrics, as JSON. */
#pragma once

#include "analyzer/results/frames/app_metrics.h"
#include "reports/json/values.h"

/* Adds "metrics" (each by its key), "thin" (keys), "stages" and "intervals_from" to an element of "apps". */
void json_add_metrics(json_t *object, const struct app *app, const struct metrics *metrics);
