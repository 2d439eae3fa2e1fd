/* What the points of a series say of the levels on either side of a step. */
#pragma once

#include "analyzer/results/history/history.h"
#include "analyzer/rules/stats/shifts.h"

/* A level is only a lower bound if one of its runs lies in a histogram's last bucket. */
struct step_bounds {
	bool before_is_lower_bound;
	bool after_is_lower_bound;
};

struct step_bounds step_bounds_of(const struct history_series *series, const struct step *step);
struct step_bounds shift_bounds_of(const struct history_series *series, const struct shift *shift);

bool points_have_lower_bound(const struct history_series *series, size_t first, size_t count);
