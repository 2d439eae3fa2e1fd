/*
 * Private to the store: a histogram as {"5":120,"6":3}, from label in ms to frames, which json_each() opens.
 * It is written without a JSON library because an import writes two for each summary.
 */
#pragma once

#include "analyzer/base/span.h"
#include "analyzer/rules/jank/histogram.h"

/* Returns NULL for a histogram that was not printed. */
char *histogram_to_json(const struct histogram *histogram, enum histogram_kind kind);

/* Reads only what histogram_to_json() writes, into an empty histogram. */
void histogram_from_json(struct span json, enum histogram_kind kind, struct histogram *histogram);
