/* What the gates' JSON documents share. */
#pragma once

#include "analyzer/results/frames/app.h"
#include "analyzer/results/gate/outcome.h"
#include "analyzer/rules/metrics/quantity.h"
#include "reports/json/values.h"

/* These two return the empty array or object that they add. */
json_t *json_add_array(json_t *object, const char *key);
json_t *json_add_object(json_t *array);

/* An object with the device, scenario and package. A subject also has "window_name" and "source". */
json_t *json_of_place(const struct labels *place);
json_t *json_of_subject(const struct app_key *key);

/* Sets "obstacles" and "cautions". The second sets "outcome" too. */
void json_add_remarks(json_t *object, const struct remarks *remarks);
void json_add_outcome(json_t *object, enum gate_outcome outcome, const struct remarks *remarks);

/* Sets "metric" and "unit". */
void json_add_quantity(json_t *object, const struct quantity *quantity);
void json_add_change_unit(json_t *object, const struct quantity *quantity, enum transform transform);
