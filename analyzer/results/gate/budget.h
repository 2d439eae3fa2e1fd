/*
 * A budget file: absolute limits, in sections that select what they apply to.
 *
 *   janky_pct = 5
 *   [package=com.example.tide, scenario=feed]
 *   p90_ms = 14
 */
#pragma once

#include "analyzer/base/span.h"
#include "analyzer/model/selector.h"

struct budget_line {
	int number;
	char *key;
	double value;
	char *unit; /* as written after the value; may be empty */
};

struct budget_section {
	int number; /* of its line; 0 for the limits that come before any section */
	char *title;
	struct selector selector;
	int specificity; /* how many keys it selects by */
	GArray *lines;   /* of struct budget_line */
};

struct budget {
	char *path;
	GPtrArray *sections; /* of struct budget_section */
};

/* Checks the form only: which keys exist depends on the data. */
struct budget *budget_parse(const char *path, struct span content, GError **error);

/* Fails if the file, or any of its sections, is empty. */
bool budget_has_limits(const struct budget *budget, GError **error);

void budget_free(struct budget *budget);
DEFINE_AUTO_FREE(budget, budget_free)
