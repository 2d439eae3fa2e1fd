/* The parts that all JSON documents share. What is unknown becomes null. */
#pragma once

#include "analyzer/model/labels.h"
#include "analyzer/rules/jank/profile.h"

#include <jansson.h>

#define JSON_INDENT_WIDTH 2
#define JSON_DIGITS JSON_REAL_PRECISION(15)

json_t *json_of_integer(int64_t value);
json_t *json_of_real(double value);
json_t *json_of_ms(int64_t duration_ns);
json_t *json_of_text(const char *text);

/* A run's notes, which are stored as JSON. An empty object if it has none. */
json_t *json_of_notes(const char *notes);

/* {"schema": 1} */
json_t *json_document(void);

void json_add_labels(json_t *object, const struct labels *labels);

/* The counters, the percentiles and the histograms. */
void json_add_profile(json_t *object, const struct profile *profile, const int64_t percentiles_ms[PERCENTILE_COUNT]);

void json_write(FILE *out, const json_t *document);
void json_write_compact(FILE *out, const json_t *value);
