/* How far an entry's janky share varies between its iterations. */
#pragma once

#include "analyzer/results/frames/app.h"

/* Both are NAN with fewer than two iterations, and where jank was not measured. */
struct janky_spread {
	double lowest_pct;
	double highest_pct;
};

struct janky_spread janky_spread_of(const struct app *app);
