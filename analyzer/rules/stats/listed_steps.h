/* The steps that are listed for a series: those that nearby runs show, and those of its shifts, so that both agree. */
#pragma once

#include "analyzer/rules/stats/shifts.h"

/* Returns an array of struct step, in order. `shifts` holds the series' struct shift. */
GArray *list_steps(const struct run_series *series, const GArray *shifts);
