/* The lines of a budget as limits on quantities, and which of them bind an entry. */
#pragma once

#include "analyzer/results/frames/app.h"
#include "analyzer/results/gate/budget.h"
#include "analyzer/rules/metrics/quantity.h"

struct limit {
	const struct budget_section *section; /* NULL for the default minimum of frames */
	int line_number;
	struct quantity quantity;
	double value;
	bool is_minimum;
};

/* Returns an array of struct limit. `apps` supply the measurements' names. A bad key or value fails with its line. */
GArray *limits_of(const struct budget *budget, const GPtrArray *apps, GError **error);

/* A section that names no source or version applies only to the app's default source. */
bool section_applies(const struct budget_section *section, const struct app *app, bool is_default_source);

/* Whether one of these struct limit sets the same bound from a more specific section. */
bool limit_is_overridden(const struct limit *limit, const GPtrArray *applying);
