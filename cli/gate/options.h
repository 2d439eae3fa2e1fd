/* The options of the gates, and how a gate's outcome becomes the command's. */
#pragma once

#include "analyzer/compare/budget.h"
#include "analyzer/results/gate/comparison.h"
#include "cli/command.h"
#include "reports/charts/files.h"
#include "reports/json/values.h"
#include "reports/page.h"

extern const struct option_info source_options[];     /* --source */
extern const struct option_info metric_options[];     /* --metric and --margin */
extern const struct option_info comparing_options[];  /* --whole-margin and the like */
extern const struct option_info gate_chart_options[]; /* -o and --svg */

struct gate_options {
	struct comparison_options comparison;
	enum source source; /* SOURCE_COUNT if none was named */
	char **keys;
	GStringChunk *strings;
};

/* Reads those of the options above that the command has. Clear it even on failure. */
bool gate_options_parse(struct gate_options *options, const struct invocation *invocation, GError **error);
void gate_options_clear(struct gate_options *options);

/* The folder is NULL if no charts are wanted. */
struct chart_output gate_chart_output(const struct invocation *invocation);
void announce_charts(const GPtrArray *paths);

struct budget *budget_load(const char *path, GError **error);

/* The choices of a gate's --format, in their order there. */
enum gate_format {
	GATE_TEXT,
	GATE_JSON,
	GATE_MARKDOWN,
	GATE_JUNIT,
};

/* Standard output, as Markdown or else as text. */
struct page gate_page(enum gate_format format);

/* Releases the document. */
void print_document(json_t *document);

/* Sets what the exit status needs. False if the outcome is incomplete. */
bool conclude_gate(struct invocation *invocation, enum gate_outcome outcome, GError **error);
