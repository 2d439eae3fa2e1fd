/* The nearest name to a mistyped one. */
#pragma once

#include "analyzer/base/cleanup.h"

/* Offer it each known name in turn. Both names are borrowed. */
struct suggestion {
	const char *typed;
	const char *nearest; /* NULL until one is near enough */
	size_t distance;
};

void suggestion_offer(struct suggestion *suggestion, const char *name);

/* " Did you mean PREFIXnearest?", or an empty string. */
char *suggestion_text(const struct suggestion *suggestion, const char *prefix);
