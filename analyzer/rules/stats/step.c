#include "analyzer/rules/stats/step.h"

#include "analyzer/rules/stats/student.h"

#include <math.h>

struct search {
	const struct test_scale *test_scale;
	const struct datum *data;
	size_t places; /* at which a step is looked for; each is tested both ways */
	GArray *steps;
};

/* A pooled t-test of the runs on either side of `index`, within [first, end), against half the margin. */
static struct step try_step(const struct search *search, size_t first, size_t index, size_t end)
{
	enum transform transform = search->test_scale->transform;
	size_t before = MIN(index - first, STEP_WINDOW);
	size_t after = MIN(end - index, STEP_WINDOW);
	struct step step = {
		.index = index,
		.before = moments_of(transform, search->data + index - before, before),
		.after = moments_of(transform, search->data + index, after),
		.adjusted_p = 1,
	};
	double distance = step.after.mean - step.before.mean;
	double margin = margin_distance(search->test_scale, &step.before, 1);
	double blur = distance > 0 ? blur_between(&step.before, &step.after) : blur_between(&step.after, &step.before);
	if (fabs(distance) - blur < margin)
		return step;
	double degrees = (double)(before + after - 2);
	double pooled =
		(step.before.variance * (double)(before - 1) + step.after.variance * (double)(after - 1)) / degrees;
	double variance = fmax(pooled, variance_floor(transform, &step.before, margin));
	double t = (fabs(distance) - margin / 2) / sqrt(variance / (double)before + variance / (double)after);
	step.adjusted_p = fmin(1, 2 * (double)search->places * student_upper_tail(t, degrees));
	step.change = change_towards(transform, &step.before, &step.after, distance);
	step.is_worse = (distance > 0) != search->test_scale->is_higher_better;
	return step;
}

/* Takes the clearest step, and looks again on either side of it, so that no window reaches across a step. */
static void split(const struct search *search, size_t first, size_t end)
{
	struct step best = { .adjusted_p = 1 };
	for (size_t index = first + MIN_RUNS_BEFORE; index + MIN_RUNS_AFTER <= end; index++) {
		struct step step = try_step(search, first, index, end);
		if (step.adjusted_p < best.adjusted_p)
			best = step;
	}
	if (best.adjusted_p > SIGNIFICANCE)
		return;
	split(search, first, best.index);
	g_array_append_val(search->steps, best);
	split(search, best.index, end);
}

GArray *find_steps(const struct test_scale *test_scale, const struct datum *data, size_t count)
{
	GArray *steps = g_array_new(false, false, sizeof(struct step));
	if (count >= MIN_RUNS_BEFORE + MIN_RUNS_AFTER)
		split(&(struct search){ test_scale, data, count + 1 - MIN_RUNS_BEFORE - MIN_RUNS_AFTER, steps }, 0,
		      count);
	return steps;
}
