/* The nearest name to a mistyped one. */
#pragma once

#include "analyzer/base/cleanup.h"

/* Set `typed`, then call suggestion_offer() with each known name. The names are borrowed. */
struct suggestion {
	const char *typed;
	const char *nearest; /* NULL until one is near enough */
	size_t distance;
};

void suggestion_offer(struct suggestion *suggestion, const char *name);

/* Returns " Did you mean PREFIXnearest?", or an empty string if no name was near enough. */
char *suggestion_text(const struct suggestion *suggestion, const char *prefix);
