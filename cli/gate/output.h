/* How the results of check, compare, trend and batch reach the user: as output, charts and the exit status. */
#pragma once

#include "analyzer/results/gate/comparison.h"
#include "cli/options.h"
#include "reports/charts/files.h"
#include "reports/json/values.h"

extern const struct option_info gate_chart_options[]; /* -o, --png and --svg */

/* The folder is NULL if no charts are wanted. */
struct chart_output gate_chart_output(const struct invocation *invocation);
void announce_charts(const GPtrArray *paths);

/* Prints the document, and releases it. */
void print_document(FILE *out, json_t *document);

/* Records a failed gate for the exit status. Returns false, with an error, if the outcome is incomplete. */
bool conclude_gate(struct invocation *invocation, enum gate_outcome outcome, GError **error);

/* As conclude_gate(), but one capture a side gets a note in place of the error. */
bool conclude_comparison(struct invocation *invocation, const struct comparison *comparison, GError **error);
