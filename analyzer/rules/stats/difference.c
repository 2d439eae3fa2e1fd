#include "analyzer/rules/stats/difference.h"

#include "analyzer/rules/stats/student.h"

#include <glib.h>
#include <math.h>

#define SIMILAR_LENGTH 1.25 /* of iterations, in frames */

const char *finding_key(enum finding finding)
{
	static const char *const keys[FINDING_COUNT] = {
		"not-gated", "below-resolution", "not-comparable", "too-few", "open-ended",
		"regressed", "improved",         "suspect",        "same",    "unclear",
	};
	return keys[finding];
}

double difference_side_variance(const struct difference *difference, enum role role)
{
	const struct moments *sample = &difference->samples[role];
	return fmax(sample->variance, variance_floor(difference->test_scale.transform, sample, difference->margin));
}

double difference_own_degrees(const struct difference *difference)
{
	return (double)(difference->samples[BASELINE].count + difference->samples[CANDIDATE].count - 2);
}

void difference_conclude(struct difference *difference, double degrees)
{
	/* A test never counts on less noise than it showed itself, since it may truly be noisier than its peers. */
	double error = difference->standard_error = fmax(difference->own_error, difference->blended_error);
	difference->degrees = degrees;
	double reach = student_critical_value(SIGNIFICANCE, degrees) * error;
	difference->low = difference->distance - reach - difference->blur_worse;
	difference->high = difference->distance + reach + difference->blur_better;
	difference->p_worse = student_upper_tail((difference->distance - difference->tolerance) / error, degrees);
	difference->p_better = student_upper_tail((-difference->distance - difference->tolerance) / error, degrees);
}

void difference_test(struct difference *difference, struct variance_estimate borrowed)
{
	double borrowed_share = borrowed.degrees / (borrowed.degrees + difference_own_degrees(difference));
	double own_total = 0;
	double blended_total = 0;
	double weights = 0;
	difference->variance = 0;
	for (enum role role = 0; role < ROLE_COUNT; role++) {
		double count = (double)difference->samples[role].count;
		double own = difference_side_variance(difference, role);
		double blended = own + borrowed_share * (borrowed.variance - own);
		own_total += own / count;
		blended_total += blended / count;
		weights += own * own / (count * count * (count - 1));
		difference->variance += fmax(own, blended) / ROLE_COUNT;
	}
	difference->own_error = sqrt(own_total);
	difference->blended_error = sqrt(blended_total);
	difference->borrowed_degrees = borrowed.degrees;
	difference_conclude(difference, own_total * own_total / weights + borrowed.degrees);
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
		difference_test(&difference, (struct variance_estimate){ 0 });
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
