#include "analyzer/rules/stats/listed_steps.h"

#include "analyzer/base/array.h"

/* A step that is already listed at the same run stays. One that is only nearby gives way. */
static void put_step(GArray *steps, struct step step)
{
	FOR_EACH(const struct step, listed, steps)
		if (listed->index == step.index)
			return;
	guint place = 0;
	for (guint i = steps->len; i-- > 0;) {
		const struct step *listed = &g_array_index(steps, struct step, i);
		if (listed->is_worse == step.is_worse && runs_are_nearby(listed->index, step.index))
			g_array_remove_index(steps, i);
		else
			place += listed->index < step.index;
	}
	g_array_insert_val(steps, place, step);
}

static struct step step_of(const struct shift *shift, bool is_worse)
{
	return (struct step){ shift->index, shift->before, shift->after, shift->change, shift->adjusted_p, is_worse };
}

static struct step undoing_of(const struct run_series *series, struct shift shift)
{
	size_t index = shift.undone_index;
	shift.before_runs = (struct run_range){ index - MIN(index - shift.index, STEP_WINDOW), index };
	shift.after_runs = (struct run_range){ index, MIN(index + STEP_WINDOW, series->count) };
	shift.index = index;
	shift_measure(&shift, series->test_scale, series->data);
	return step_of(&shift, false);
}

GArray *list_steps(const struct run_series *series, const GArray *shifts)
{
	GArray *steps = find_steps(series->test_scale, series->data, series->count);
	FOR_EACH(const struct shift, shift, shifts) {
		if (!shift_is_step(shift))
			continue;
		put_step(steps, step_of(shift, true));
		if (shift->kind == SHIFT_FIXED)
			put_step(steps, undoing_of(series, *shift));
	}
	return steps;
}
