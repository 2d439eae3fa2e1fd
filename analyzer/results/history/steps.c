#include "analyzer/results/history/steps.h"

bool points_have_lower_bound(const struct history_series *series, size_t first, size_t count)
{
	for (size_t i = first; i < first + count; i++)
		if (point_at(series, i)->datum.is_lower_bound)
			return true;
	return false;
}

struct step_bounds step_bounds_of(const struct history_series *series, const struct step *step)
{
	return (struct step_bounds){ points_have_lower_bound(series, step->index - step->before.count,
							     step->before.count),
				     points_have_lower_bound(series, step->index, step->after.count) };
}

struct step_bounds shift_bounds_of(const struct history_series *series, const struct shift *shift)
{
	return (struct step_bounds){ points_have_lower_bound(series, shift->before_runs.first, shift->before.count),
				     points_have_lower_bound(series, shift->after_runs.first, shift->after.count) };
}
