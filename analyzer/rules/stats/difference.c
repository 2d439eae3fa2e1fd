#include "analyzer/rules/stats/difference.h"

#include "analyzer/rules/stats/student.h"

#include <glib.h>
#include <math.h>
#include <stdlib.h>

#define SIGNIFICANCE 0.05
#define RARE_EVENT_SIGNIFICANCE 0.025
#define SIMILAR_LENGTH 1.25 /* of iterations, in frames */
#define Z_OF_80_PCT_POWER 0.84
#define DEVIATIONS_PER_MAD 1.4826

const char *finding_key(enum finding finding)
{
	static const char *const keys[FINDING_COUNT] = {
		"not-gated", "below-resolution", "not-comparable", "too-few", "open-ended",
		"regressed", "improved",         "suspect",        "same",    "unclear",
	};
	return keys[finding];
}

static double worse_direction(const struct test_scale *test_scale)
{
	return test_scale->is_higher_better ? -1 : 1;
}

static void run_welch_test(struct difference *difference)
{
	double total = 0;
	double weights = 0;
	difference->variance = 0;
	for (enum role role = 0; role < ROLE_COUNT; role++) {
		const struct moments *sample = &difference->samples[role];
		double variance = fmax(sample->variance,
				       variance_floor(difference->test_scale.transform, sample, difference->margin));
		double of_mean = variance / (double)sample->count;
		total += of_mean;
		weights += of_mean * of_mean / (double)(sample->count - 1);
		difference->variance += variance / ROLE_COUNT;
	}
	double error = difference->standard_error = sqrt(total);
	double degrees = difference->degrees = total * total / weights;
	double reach = student_critical_value(SIGNIFICANCE, degrees) * error;
	difference->low = difference->distance - reach - difference->blur_worse;
	difference->high = difference->distance + reach + difference->blur_better;
	difference->p_worse = student_upper_tail((difference->distance - difference->tolerance) / error, degrees);
	difference->p_better = student_upper_tail((-difference->distance - difference->tolerance) / error, degrees);
}

static double log_ways(size_t count, size_t chosen)
{
	return lgamma((double)count + 1) - lgamma((double)chosen + 1) - lgamma((double)(count - chosen) + 1);
}

/* Fisher's exact test: the chance that the candidate gets at least its share of the iterations with an event. */
static double chance_of_more_often(const struct moments *baseline, const struct moments *candidate)
{
	size_t with_event = baseline->above_zero + candidate->above_zero;
	double chance = 0;
	for (size_t own = candidate->above_zero; own <= MIN(with_event, candidate->count); own++)
		chance += exp(log_ways(candidate->count, own) + log_ways(baseline->count, with_event - own) -
			      log_ways(baseline->count + candidate->count, with_event));
	return fmin(1, chance);
}

/* Longer iterations have more events at the same rate, which is no regression. */
static void allow_for_length(struct difference *difference)
{
	const struct moments *samples = difference->samples;
	double ratio = fmax(1, samples[CANDIDATE].frames / samples[BASELINE].frames);
	struct margin *margin = &difference->test_scale.margin;
	margin->relative = (1 + margin->relative) * ratio - 1;
	if (ratio <= SIMILAR_LENGTH)
		difference->p_more_often = chance_of_more_often(&samples[BASELINE], &samples[CANDIDATE]);
}

struct difference difference_of(struct test_scale test_scale, const struct datum *const data[ROLE_COUNT],
				const size_t counts[ROLE_COUNT], bool tests_whole_margin)
{
	for (enum role role = 0; role < ROLE_COUNT; role++)
		test_scale_fit(&test_scale, data[role], counts[role]);
	struct difference difference = {
		.test_scale = test_scale,
		.variance = NAN,
		.standard_error = NAN,
		.degrees = NAN,
		.low = NAN,
		.high = NAN,
		.p_worse = NAN,
		.p_better = NAN,
		.p_more_often = NAN,
		.finding = FINDING_NOT_GATED,
		.adjusted_p_worse = NAN,
		.adjusted_p_better = NAN,
		.iterations_needed = NAN,
	};
	struct moments *samples = difference.samples;
	for (enum role role = 0; role < ROLE_COUNT; role++)
		samples[role] = moments_of(test_scale.transform, data[role], counts[role]);
	difference.distance = worse_direction(&test_scale) * (samples[CANDIDATE].mean - samples[BASELINE].mean);
	enum role lower_if_worse = test_scale.is_higher_better ? CANDIDATE : BASELINE;
	difference.blur_worse = blur_between(&samples[lower_if_worse], &samples[!lower_if_worse]);
	difference.blur_better = blur_between(&samples[!lower_if_worse], &samples[lower_if_worse]);
	if (test_scale.counts_rare_events)
		allow_for_length(&difference);
	difference.margin = margin_distance(&difference.test_scale, &samples[BASELINE], 1);
	difference.tolerance = tests_whole_margin ? difference.margin : difference.margin / 2;
	if (MIN(counts[BASELINE], counts[CANDIDATE]) >= MIN_ITERATIONS)
		run_welch_test(&difference);
	return difference;
}

bool difference_is_testable(const struct difference *difference)
{
	return !isnan(difference->p_worse);
}

bool difference_is_eventless(const struct difference *difference)
{
	return difference->test_scale.counts_rare_events && !difference->samples[BASELINE].above_zero &&
	       !difference->samples[CANDIDATE].above_zero;
}

bool difference_is_blurred(const struct difference *difference)
{
	double upper_bound_of_noise = difference->high - difference->blur_better;
	return difference->finding == FINDING_UNCLEAR &&
	       ((difference->distance >= difference->margin && difference->low + difference->blur_worse > 0) ||
		(upper_bound_of_noise <= difference->margin && difference->blur_better > difference->margin / 2 &&
		 difference->high > difference->margin));
}

double difference_change(const struct difference *difference, double distance)
{
	return change_towards(difference->test_scale.transform, &difference->samples[BASELINE],
			      &difference->samples[CANDIDATE], worse_direction(&difference->test_scale) * distance);
}

double difference_margins(const struct difference *difference, double multiple)
{
	const struct moments *baseline = &difference->samples[BASELINE];
	return change_of_distance(difference->test_scale.transform, baseline,
				  margin_distance(&difference->test_scale, baseline, multiple));
}

double difference_limit(const struct difference *difference)
{
	double usual = difference->samples[BASELINE].typical;
	double change = change_of_distance(difference->test_scale.transform, &difference->samples[BASELINE],
					   worse_direction(&difference->test_scale) * difference->margin);
	return usual + (difference->test_scale.transform == TRANSFORM_LOG ? usual * change / 100 : change);
}

static int by_value(const void *a, const void *b)
{
	return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static int by_value_pointed_at(const void *a, const void *b)
{
	return by_value(*(double *const *)a, *(double *const *)b);
}

void holm_adjust(double *p, size_t count)
{
	g_autofree double **ascending = g_new(double *, count + 1);
	for (size_t i = 0; i < count; i++)
		ascending[i] = &p[i];
	qsort(ascending, count, sizeof *ascending, by_value_pointed_at);
	double highest = 0;
	for (size_t i = 0; i < count; i++)
		*ascending[i] = highest = fmax(highest, fmin(1, *ascending[i] * (double)(count - i)));
}

static enum finding verdict_of(const struct difference *difference, double adjusted_p_more_often)
{
	double margin = difference->margin;
	bool is_worse_by_margin = difference->distance - difference->blur_worse >= margin;
	if (difference->adjusted_p_worse <= SIGNIFICANCE && is_worse_by_margin)
		return FINDING_REGRESSED;
	if (adjusted_p_more_often <= RARE_EVENT_SIGNIFICANCE && difference->distance > 0)
		return FINDING_REGRESSED;
	if (difference->adjusted_p_better <= SIGNIFICANCE && difference->distance + difference->blur_better <= -margin)
		return FINDING_IMPROVED;
	bool has_new_events = difference->test_scale.counts_rare_events && !difference->samples[BASELINE].above_zero &&
			      difference->samples[CANDIDATE].above_zero;
	if ((is_worse_by_margin && difference->low + difference->blur_worse > 0) || has_new_events)
		return FINDING_SUSPECT;
	return difference->low >= -margin && difference->high <= margin ? FINDING_SAME : FINDING_UNCLEAR;
}

static double iterations_needed(const struct difference *difference, double critical_z)
{
	double target = margin_distance(&difference->test_scale, &difference->samples[BASELINE], TARGET_MARGINS);
	if (target <= difference->tolerance) /* a share too near 100% to rise by that much */
		return NAN;
	double ratio = (critical_z + Z_OF_80_PCT_POWER) / (target - difference->tolerance);
	return fmax(MIN_ITERATIONS, ceil(2 * difference->variance * ratio * ratio));
}

/* A test that has no p, or no event on either side, cannot raise an alarm, and so costs the others no power. */
static size_t adjust_family(struct difference *const *family, size_t count, double *p)
{
	g_autofree double *live = g_new(double, count);
	g_autofree size_t *places = g_new(size_t, count);
	size_t live_count = 0;
	for (size_t i = 0; i < count; i++) {
		if (!isnan(p[i]) && !difference_is_eventless(family[i])) {
			places[live_count] = i;
			live[live_count++] = p[i];
		}
		p[i] = 1;
	}
	holm_adjust(live, live_count);
	for (size_t i = 0; i < live_count; i++)
		p[places[i]] = live[i];
	return live_count;
}

void judge_family(struct difference *const *family, size_t count)
{
	if (!count)
		return;
	g_autofree double *worse = g_new(double, count);
	g_autofree double *better = g_new(double, count);
	g_autofree double *more_often = g_new(double, count);
	for (size_t i = 0; i < count; i++) {
		worse[i] = family[i]->p_worse;
		better[i] = family[i]->p_better;
		more_often[i] = family[i]->p_more_often;
	}
	size_t tests = adjust_family(family, count, worse);
	adjust_family(family, count, better);
	adjust_family(family, count, more_often);
	double critical_z = normal_critical_value(SIGNIFICANCE / (double)MAX(tests, 1));
	for (size_t i = 0; i < count; i++) {
		family[i]->adjusted_p_worse = worse[i];
		family[i]->adjusted_p_better = better[i];
		family[i]->finding = verdict_of(family[i], more_often[i]);
		family[i]->iterations_needed = iterations_needed(family[i], critical_z);
	}
}

static double median_of(double *values, size_t count)
{
	qsort(values, count, sizeof *values, by_value);
	return (values[(count - 1) / 2] + values[count / 2]) / 2;
}

/* An outlier is five robust deviations from the median, and also three margins: few iterations deviate little. */
size_t find_outlier(const struct difference *difference, const struct datum *data, size_t count)
{
	if (count <= MIN_ITERATIONS)
		return count;
	enum transform transform = difference->test_scale.transform;
	g_autofree double *values = g_new(double, count);
	for (size_t i = 0; i < count; i++)
		values[i] = transformed(transform, data[i]);
	double median = median_of(values, count);
	size_t farthest = 0;
	for (size_t i = 0; i < count; i++) {
		values[i] = fabs(transformed(transform, data[i]) - median);
		farthest = values[i] > values[farthest] ? i : farthest;
	}
	double distance = values[farthest];
	double far = fmax(5 * DEVIATIONS_PER_MAD * median_of(values, count), 3 * difference->margin);
	return distance > far ? farthest : count;
}
