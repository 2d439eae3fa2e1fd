/* What must be the same for two entries' figures to be comparable. */
#pragma once

#include "analyzer/results/gate/observation.h"

struct condition {
	const char *name;
	char *(*of)(const struct observation *observation); /* NULL if the captures do not say */
	bool is_worth_missing;                              /* tell the user if they do not */
};

/* The list ends with a condition that has no name. */
extern const struct condition conditions[];
