#include "analyzer/rules/stats/levels.h"

#include "analyzer/rules/stats/median.h"
#include "analyzer/rules/stats/student.h"

#include <glib.h>
#include <math.h>

#define MEDIAN_GAP_PER_DEVIATION 0.954 /* between two normal values */
#define DEGREES_PER_GAP (2.0 / 3)      /* neighbouring gaps share a value */
#define ODD_TAIL 0.001
#define SLOPE_COST 0.75 /* of a step's: a step can be put anywhere, so it must fit better than a slope to be chosen */

enum {
	WIDEST_USUAL_GAP = 6, /* in deviations; a wider one is a step or an odd run */
	FEW_ODD_RUNS = 2,
	RUNS_PER_ODD_RUN = 20,
	SHORTEST_SLOPE = 8,
	LONGEST_SEGMENT = 90,
};

static struct variance_estimate noise_of_gaps(const double *gaps, size_t count, double widest, double least_variance)
{
	double squares = 0;
	size_t i = 0;
	for (; i < count && gaps[i] <= widest; i++)
		squares += gaps[i] * gaps[i];
	double used = (double)i;
	return (struct variance_estimate){ fmax(squares / used / 2, least_variance), fmax(1, DEGREES_PER_GAP * used) };
}

static size_t find_stand_ins(const double *values, size_t count, double reach, size_t *stand_ins)
{
	size_t odd_count = 0;
	for (size_t i = 0; i < count; i++) {
		stand_ins[i] = i;
		if (i == 0 || i + 1 == count)
			continue;
		double from_previous = values[i] - values[stand_ins[i - 1]];
		double from_next = values[i] - values[i + 1];
		if (from_previous * from_next > 0 && fmin(fabs(from_previous), fabs(from_next)) > reach) {
			stand_ins[i] = fabs(from_previous) < fabs(from_next) ? stand_ins[i - 1] : i + 1;
			odd_count++;
		}
	}
	return odd_count;
}

struct variance_estimate learn_noise(const double *values, size_t count, double least_variance, size_t *stand_ins)
{
	size_t gap_count = count - 1;
	g_autofree double *gaps = g_new(double, gap_count);
	for (size_t i = 0; i < gap_count; i++)
		gaps[i] = fabs(values[i + 1] - values[i]);
	double deviation = fmax(sorted_median(gaps, gap_count) / MEDIAN_GAP_PER_DEVIATION, sqrt(least_variance));
	struct variance_estimate noise = noise_of_gaps(gaps, gap_count, WIDEST_USUAL_GAP * deviation, least_variance);
	double reach = student_critical_value(ODD_TAIL, noise.degrees) * sqrt(noise.variance);
	if (find_stand_ins(values, count, reach, stand_ins) <= MAX(FEW_ODD_RUNS, count / RUNS_PER_ODD_RUN))
		return noise;
	find_stand_ins(values, count, INFINITY, stand_ins);
	return noise_of_gaps(gaps, gap_count, INFINITY, least_variance);
}

struct division *divide_into_levels(const double *values, size_t count, double step_cost)
{
	struct division *best = g_new0(struct division, count + 1);
	for (size_t end = 1; end <= count; end++) {
		best[end].cost = INFINITY;
		double sum = 0;
		double squares = 0;
		double by_age = 0;
		for (size_t length = 1; length <= MIN(end, LONGEST_SEGMENT); length++) {
			double value = values[end - length] - values[end - 1]; /* small, so that the sums stay exact */
			double n = (double)length;
			sum += value;
			squares += value * value;
			by_age += value * (n - 1);
			double tilt = by_age - sum * (n - 1) / 2;
			double gain = length < SHORTEST_SLOPE ? 0 : tilt * tilt * 12 / (n * (n * n - 1));
			bool is_slope = gain > SLOPE_COST * step_cost;
			double error = squares - sum * sum / n - (is_slope ? gain : 0);
			double cost = best[end - length].cost + error + step_cost * (is_slope ? 1 + SLOPE_COST : 1);
			if (cost <= best[end].cost)
				best[end] = (struct division){ end - length, is_slope, error, cost };
		}
	}
	return best;
}
