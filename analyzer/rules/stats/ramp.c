#include "analyzer/rules/stats/ramp.h"

#include <glib.h>

/* Sums over some values, and over their places. Those of the values before each place give any range's at once. */
struct sums {
	double count;
	double places;
	double place_squares;
	double values;
	double value_squares;
	double products;
};

/* The values on one side of the step, against the ramp's height at each. Squares and products are about the means. */
struct side {
	double count;
	double mean_height;
	double mean_value;
	double height_squares;
	double value_squares;
	double products;
};

static struct sums *sums_before_each(const double *values, size_t count)
{
	struct sums *before = g_new0(struct sums, count + 1);
	for (size_t i = 0; i < count; i++) {
		struct sums sums = before[i];
		double place = (double)i;
		double value = values[i] - values[0]; /* small, so that the sums stay exact */
		before[i + 1] = (struct sums){ sums.count + 1,
					       sums.places + place,
					       sums.place_squares + place * place,
					       sums.values + value,
					       sums.value_squares + value * value,
					       sums.products + place * value };
	}
	return before;
}

static struct sums sums_between(const struct sums *first, const struct sums *end)
{
	return (struct sums){ end->count - first->count,
			      end->places - first->places,
			      end->place_squares - first->place_squares,
			      end->values - first->values,
			      end->value_squares - first->value_squares,
			      end->products - first->products };
}

/* A value's height is its place where the ramp rises, and `flat_height` where it is flat. */
static struct side side_of(struct sums rising, struct sums flat, double flat_height)
{
	double count = rising.count + flat.count;
	double heights = rising.places + flat.count * flat_height;
	double values = rising.values + flat.values;
	return (struct side){
		.count = count,
		.mean_height = heights / count,
		.mean_value = values / count,
		.height_squares =
			rising.place_squares + flat.count * flat_height * flat_height - heights * heights / count,
		.value_squares = rising.value_squares + flat.value_squares - values * values / count,
		.products = rising.products + flat.values * flat_height - heights * values / count,
	};
}

static struct ramp_fit fit_of(struct side before, struct side after)
{
	double height_squares = before.height_squares + after.height_squares;
	double products = before.products + after.products;
	if (products <= 0 || height_squares <= 0)
		return (struct ramp_fit){ 0 };
	double slope = products / height_squares;
	double climb = after.mean_height - before.mean_height;
	return (struct ramp_fit){
		.step = after.mean_value - before.mean_value - slope * climb,
		.step_spread = 1 / before.count + 1 / after.count + climb * climb / height_squares,
		.gain = slope * products,
		.squares = before.value_squares + after.value_squares - slope * products,
	};
}

struct ramp_fit fit_ramp_and_step(const double *values, size_t count, size_t index, size_t shortest)
{
	g_autofree struct sums *sums = sums_before_each(values, count);
	struct ramp_fit best = { 0 };
	for (size_t foot = 0; foot < index; foot++) {
		struct side before = side_of(sums_between(&sums[foot], &sums[index]), sums[foot], (double)foot);
		for (size_t top = MAX(index, foot + shortest - 1); top < count; top++) {
			struct ramp_fit fit =
				fit_of(before, side_of(sums_between(&sums[index], &sums[top]),
						       sums_between(&sums[top], &sums[count]), (double)top));
			if (fit.gain > best.gain)
				best = fit;
		}
	}
	return best;
}
