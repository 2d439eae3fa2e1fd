/* The options that say what a gate judges, and by what. */
#pragma once

#include "analyzer/results/gate/budget.h"
#include "analyzer/results/gate/comparison.h"
#include "cli/command.h"

extern const struct option_info metric_options[];    /* --metric, --margin and --margins */
extern const struct option_info comparing_options[]; /* --whole-margin and the like */

struct gate_options {
	struct comparison_options comparison;
	enum source source; /* SOURCE_COUNT if none was named */
	char **keys;
	struct budget *margin_file; /* NULL without --margins */
	GStringChunk *strings;
};

/* Reads --source and those of the options above that the command has. Clear `options` even on failure. */
bool gate_options_parse(struct gate_options *options, const struct invocation *invocation, GError **error);
void gate_options_clear(struct gate_options *options);

struct budget *budget_load(const char *path, GError **error);
