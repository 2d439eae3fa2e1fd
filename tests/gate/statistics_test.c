/* The t distribution against SciPy 1.10, the worked example of docs/statistics.md, and the rules around them. */
#include "analyzer/rules/metrics/quantity.h"
#include "analyzer/rules/stats/estimate.h"
#include "analyzer/rules/stats/family.h"
#include "analyzer/rules/stats/step.h"
#include "analyzer/rules/stats/student.h"
#include "tests/support/harness.h"

#include <math.h>

#define assert_near(value, expected, tolerance) \
	do { \
		if (!(fabs((value) - (expected)) <= (tolerance))) \
			fail_msg("%s is %.15g, not %.15g", #value, (double)(value), (double)(expected)); \
	} while (0)

TEST(tails_agree_with_scipy)
{
	static const double cases[][3] = {
		/* t, degrees, scipy.stats.t.sf(t, degrees) */
		{ -3, 1, 0.897583617650433 },
		{ 0.2, 1, 0.437167041810999 },
		{ 40, 1, 0.00795608991202581 },
		{ 1.7, 2, 0.115616713100786 },
		{ 40, 2, 0.00031220733609237 },
		{ -3, 2.5, 0.963711952225484 },
		{ 4.96, 2.5, 0.0119462191645932 },
		{ 0.2, 4, 0.425618507068461 },
		{ 4.96, 4, 0.00385305453983225 },
		{ 1.7, 7.8056, 0.0642463223063779 },
		{ 40, 7.8056, 1.2920237422941e-10 },
		{ -3, 18, 0.996157293929843 },
		{ 4.96, 18, 5.06223567659682e-05 },
		{ 1.7, 38.3, 0.048619763517554 },
		{ 40, 38.3, 3.74953674982662e-33 },
		{ 0.2, 200, 0.420841895879217 },
		{ 4.96, 200, 7.512495563067e-07 },
		{ 1.7, 5000, 0.0445965598520111 },
		{ 4.96, 5000, 3.64138199188288e-07 },
		{ 0, 3, 0.5 },
		{ INFINITY, 3, 0 },
		{ -1e200, 3, 1 },
	};
	for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
		assert_near(student_upper_tail(cases[i][0], cases[i][1]), cases[i][2], 1e-10 * cases[i][2]);
}

TEST(variance_ratios_follow_the_closed_forms)
{
	/* With 2 upper degrees the tail is (1 + 2 f / n)^(-n / 2), and with equal degrees its median is 1. */
	for (int i = 1; i <= 40; i += 3) {
		assert_near(variance_ratio_upper_tail(i / 8.0, 2, 7), pow(1 + i / 28.0, -3.5), 1e-12);
		assert_near(variance_ratio_upper_tail(8.0 / i, 7, 2), 1 - pow(1 + i / 28.0, -3.5), 1e-12);
		assert_near(variance_ratio_upper_tail(1, 10 * i, 10 * i), 0.5, 1e-10);
	}
}

TEST(critical_values_agree_with_scipy)
{
	static const double cases[][3] = {
		/* tail, degrees, scipy.stats.t.isf(tail, degrees) */
		{ 0.05, 2, 2.91998558036 }, { 0.001, 2, 22.32712477 },    { 0.05, 3.3, 2.26865456676 },
		{ 0.05, 8, 1.85954803752 }, { 0.001, 38, 3.31902965511 }, { 0.05, 1000, 1.64637881729 },
	};
	for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
		assert_near(student_critical_value(cases[i][0], cases[i][1]), cases[i][2], 1e-7);
	assert_near(normal_critical_value(0.0125), 2.241402727604945, 1e-12);
}

static struct difference compare_five(enum metric metric, const double *baseline, const double *candidate,
				      bool whole_margin)
{
	struct datum data[ROLE_COUNT][5];
	double factor = metric == METRIC_JANKY_PCT ? 100.0 / 600 : 1;
	for (size_t i = 0; i < 5; i++) {
		data[BASELINE][i] = (struct datum){ factor * baseline[i], 600 };
		data[CANDIDATE][i] = (struct datum){ factor * candidate[i], 600 };
	}
	return difference_of(quantity_of_metric(metric).test_scale, (const struct datum *[]){ data[0], data[1] },
			     (size_t[]){ 5, 5 }, whole_margin);
}

/* Judges them as different metrics of one scenario. */
static void judge_metrics(struct difference *const *differences, size_t count)
{
	static const char *const metrics[] = { "a", "b", "c", "d" };
	struct family_test family[G_N_ELEMENTS(metrics)];
	for (size_t i = 0; i < count; i++)
		family[i] = (struct family_test){ differences[i], metrics[i], "feed" };
	g_array_unref(judge_family(family, count));
}

static void assert_row(const struct difference *row, const char *expected, int decimals)
{
	g_autofree char *printed = g_strdup_printf(
		"%.6f %.6f %.6f %.4f %.6f %+.*f %+.*f %+.*f", row->distance, row->margin, row->standard_error,
		row->degrees, row->p_worse, decimals, difference_change(row, row->distance), decimals,
		difference_change(row, row->low), decimals, difference_change(row, row->high));
	assert_string_equal(printed, expected);
}

TEST(the_worked_example_is_reproduced)
{
	struct difference p90 = compare_five(METRIC_P50_MS + PERCENTILE_90, (double[]){ 12.1, 12.9, 12.4, 13.0, 12.6 },
					     (double[]){ 14.0, 13.6, 14.5, 13.9, 14.3 }, false);
	struct difference janky = compare_five(METRIC_JANKY_PCT, (double[]){ 14, 19, 12, 17, 16 },
					       (double[]){ 22, 18, 27, 20, 25 }, false);
	assert_row(&p90, "0.109730 0.048790 0.017200 7.8056 0.000594 +11.6 +8.1 +15.2", 1);
	assert_row(&janky, "0.032138 0.015750 0.012905 8.0000 0.048443 +1.13 +0.27 +2.10", 2);

	struct difference others[] = { janky, janky };
	others[0].p_worse = others[1].p_worse = 0.5;
	judge_metrics((struct difference *[]){ &others[0], &janky, &p90, &others[1] }, 4);
	assert_near(p90.adjusted_p_worse, 0.0024, 0.00005);
	assert_near(janky.adjusted_p_worse, 0.145, 0.0005);
	assert_int_equal(p90.finding, FINDING_REGRESSED);
	assert_int_equal(janky.finding, FINDING_SUSPECT);
}

TEST(each_verdict_has_its_case)
{
	static const double usual[] = { 10, 10.1, 9.9, 10.2, 9.8 };
	static const struct {
		enum metric metric;
		double candidate[5];
		bool whole_margin;
		enum finding finding;
	} cases[] = {
		{ METRIC_P50_MS, { 10, 10.1, 9.9, 10.2, 9.8 }, false, FINDING_SAME },
		{ METRIC_P50_MS, { 10.6, 10.7, 10.5, 10.8, 10.4 }, false, FINDING_REGRESSED },
		{ METRIC_P50_MS, { 10.6, 10.7, 10.5, 10.8, 10.4 }, true, FINDING_SUSPECT },
		/* Significant, but under the margin. */
		{ METRIC_P50_MS, { 10.48, 10.48, 10.48, 10.48, 10.48 }, false, FINDING_UNCLEAR },
		{ METRIC_P50_MS, { 8, 8.1, 8, 8.2, 7.9 }, false, FINDING_IMPROVED },
		{ METRIC_P50_MS, { 7, 14, 9, 12, 10 }, false, FINDING_UNCLEAR },
		{ METRIC_ACTIVE_FPS, { 8, 8.1, 8, 8.2, 7.9 }, false, FINDING_REGRESSED },
		{ METRIC_P50_MS, { 0, 0, 0, 0, 0 }, false, FINDING_IMPROVED }, /* which has no logarithm */
	};
	for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
		struct difference difference =
			compare_five(cases[i].metric, usual, cases[i].candidate, cases[i].whole_margin);
		judge_metrics((struct difference *[]){ &difference }, 1);
		if (difference.finding != cases[i].finding)
			fail_msg("case %zu is %s", i, finding_key(difference.finding));
	}
}

TEST(iterations_needed_follow_the_formula)
{
	/* s = 0.0791 of log values; 2 s^2 (1.645 + 0.84)^2 / (ln 1.10 - ln 1.05 / 2)^2 = 15.3 */
	const double values[] = { exp(1.9), exp(1.95), exp(2), exp(2.05), exp(2.1) };
	struct difference difference = compare_five(METRIC_P50_MS, values, values, false);
	judge_metrics((struct difference *[]){ &difference }, 1);
	assert_near(difference.iterations_needed, 16, 0);
}

TEST(holm_never_lets_a_larger_p_come_out_smaller)
{
	double p[] = { 0.04, 0.01, 0.011, 0.9 };
	holm_adjust(p, G_N_ELEMENTS(p));
	assert_near(p[1], 0.04, 1e-12);
	assert_near(p[2], 0.04, 1e-12);
	assert_near(p[0], 0.08, 1e-12);
	assert_near(p[3], 0.9, 1e-12);
}

TEST(percentiles_are_estimated_within_true_bucket_bounds)
{
	struct histogram histogram = { .known = true };
	assert_true(isnan(estimate_percentile_ms(&histogram, HISTOGRAM_FRAME, 50)));
	histogram.frames[0] = 40;
	histogram.frames[bucket_of_label(HISTOGRAM_FRAME, 53)] = 40; /* 52 to 56 */
	histogram.frames[FRAME_BUCKET_COUNT - 1] = 20;
	assert_near(estimate_percentile_ms(&histogram, HISTOGRAM_FRAME, 10), 6, 0);
	assert_near(estimate_percentile_ms(&histogram, HISTOGRAM_FRAME, 50), 53, 1e-9);
	assert_near(estimate_percentile_ms(&histogram, HISTOGRAM_FRAME, 70), 55, 1e-9);
	assert_near(estimate_percentile_ms(&histogram, HISTOGRAM_FRAME, 99), 4950, 0);
}

TEST(steps_are_found_where_a_level_changes_and_stays)
{
	static const struct {
		const char *levels; /* each digit is 10 ms and that many more */
		const char *steps;
	} cases[] = {
		{ "0000000000", "" },
		{ "0000033333", "+5" },
		{ "3333300000", "-5" },
		{ "0000900000", "" },
		{ "0000000009", "" },
		{ "0000000044", "+8" },
		{ "0033", "" },
		{ "000000444444000000", "+6-12" },
		{ "000000333333777777", "+6+12" },
	};
	struct test_scale test_scale = quantity_of_metric(METRIC_P50_MS).test_scale;
	for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
		struct datum data[20];
		size_t count = strlen(cases[i].levels);
		for (size_t run = 0; run < count; run++)
			data[run] = (struct datum){ 10 + (cases[i].levels[run] - '0') + 0.1 * (double)(run % 3), 600 };
		g_autoptr(GArray) steps = find_steps(&test_scale, data, count);
		g_autoptr(GString) found = g_string_new(NULL);
		for (guint s = 0; s < steps->len; s++) {
			const struct step *step = &g_array_index(steps, struct step, s);
			g_string_append_printf(found, "%c%zu", step->is_worse ? '+' : '-', step->index);
		}
		assert_string_equal(found->str, cases[i].steps);
	}
}

RUN_TESTS(cmocka_unit_test(variance_ratios_follow_the_closed_forms), cmocka_unit_test(tails_agree_with_scipy),
	  cmocka_unit_test(critical_values_agree_with_scipy), cmocka_unit_test(the_worked_example_is_reproduced),
	  cmocka_unit_test(each_verdict_has_its_case), cmocka_unit_test(iterations_needed_follow_the_formula),
	  cmocka_unit_test(holm_never_lets_a_larger_p_come_out_smaller),
	  cmocka_unit_test(percentiles_are_estimated_within_true_bucket_bounds),
	  cmocka_unit_test(steps_are_found_where_a_level_changes_and_stays))
