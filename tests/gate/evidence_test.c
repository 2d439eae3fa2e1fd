/* Setting iterations aside, borrowing variance and testing across devices, on synthetic values. */
#include "analyzer/rules/metrics/quantity.h"
#include "analyzer/rules/stats/family.h"
#include "analyzer/rules/stats/odd_iterations.h"
#include "tests/support/harness.h"

#include <math.h>

enum {
	MOST_ITERATIONS = 40,
	DEVICES = 3,
	SCENARIOS = 8,
	LAB_TESTS = DEVICES * SCENARIOS,
};

struct sides {
	struct datum data[ROLE_COUNT][MOST_ITERATIONS];
	enum standing standings[ROLE_COUNT][MOST_ITERATIONS];
	size_t count;
};

/* Each digit is an iteration of 10 ms and that many more. `noise` is the deviation of five in a row. */
static struct sides sides_of(const char *baseline, const char *candidate, double slowdown, double noise)
{
	static const double deviations[] = { 0, 1.265, -0.632, 0.632, -1.265 };
	struct sides sides = { .count = strlen(baseline) };
	for (size_t i = 0; i < sides.count; i++) {
		double factor = exp(noise * deviations[i % G_N_ELEMENTS(deviations)]);
		sides.data[BASELINE][i] = (struct datum){ (10 + baseline[i] - '0') * factor, 600 };
		sides.data[CANDIDATE][i] = (struct datum){ (10 + candidate[i] - '0') * factor * slowdown, 600 };
	}
	return sides;
}

static struct difference test_sides(struct sides *sides, enum metric metric, enum leniency leniency)
{
	static const bool is_first[MOST_ITERATIONS] = { true };
	struct iterations both[ROLE_COUNT];
	for (enum role role = 0; role < ROLE_COUNT; role++)
		both[role] = (struct iterations){ sides->data[role], is_first, sides->standings[role], sides->count };
	return steady_difference_of(quantity_of_metric(metric).test_scale, both, leniency, false);
}

static char *outcome_of(struct sides *sides, enum metric metric, enum leniency leniency)
{
	struct difference difference = test_sides(sides, metric, leniency);
	g_array_unref(judge_family(&(struct family_test){ &difference, "p50", "feed" }, 1));
	GString *text = g_string_new(NULL);
	for (enum role role = 0; role < ROLE_COUNT; role++) {
		for (size_t i = 0; i < sides->count; i++)
			g_string_append_c(text, ".fwd"[sides->standings[role][i]]);
		g_string_append_c(text, ' ');
	}
	return g_string_free(g_string_append(text, finding_key(difference.finding)), false);
}

TEST(odd_iterations_are_set_aside_and_never_excuse_the_candidate)
{
	static const struct {
		const char *baseline;
		const char *candidate;
		double slowdown;
		const char *outcome; /* for each iteration: far but kept, a warm-up or disturbed */
	} cases[] = {
		{ "00000", "00000", 1, "..... ..... same" },
		{ "50000", "50000", 1, "w.... w.... same" },
		{ "50000", "50000", 1.2, "w.... w.... regressed" },
		{ "30000", "90000", 1, "w.... w.... suspect" },
		{ "50000", "00000", 1.2, "d.... ..... regressed" },
		{ "00000", "50000", 1, "..... d.... suspect" },
		{ "00000", "00900", 0.8, "..... ..d.. suspect" },
		{ "00500", "00050", 1, "..d.. ...d. same" },
		{ "00300", "00090", 1, "..d.. ...d. suspect" },
		{ "00000", "05050", 1, "..... .f.f. suspect" },
		{ "0500000500", "0000000000", 1.1, ".d.....d.. .......... regressed" },
		/* An app that has two speeds on both sides is not disturbed. */
		{ "0505000500", "5050050050", 1, ".f.f...f.. f.f..f..f. suspect" },
		{ "50000", "55555", 1, "f.... ..... regressed" },
		{ "500", "500", 1.2, "... ... unclear" },
		/* Enough iterations show that the mean rose. */
		{ "0000000000000000000000000000000000000000", "0009000900090009000900090009000900090009", 1,
		  "........................................ ...f...f...f...f...f...f...f...f...f...f regressed" },
	};
	for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
		struct sides sides = sides_of(cases[i].baseline, cases[i].candidate, cases[i].slowdown, 0.01);
		g_autofree char *outcome = outcome_of(&sides, METRIC_P50_MS, SETS_ASIDE_ANY);
		assert_string_equal(outcome, cases[i].outcome);
	}
}

TEST(what_is_set_aside_depends_on_the_metric)
{
	struct sides sides = sides_of("00900", "00000", 1, 0.01);
	g_autofree char *tail = outcome_of(&sides, METRIC_P50_MS, SETS_ASIDE_WARM_UPS);
	assert_string_equal(tail, "..f.. ..... unclear");
	sides = sides_of("90000", "90000", 1, 0.01);
	g_autofree char *count = outcome_of(&sides, METRIC_P50_MS, SETS_ASIDE_NONE);
	assert_string_equal(count, "f.... f.... unclear");
	sides = sides_of("09999", "09999", 0.8, 0.01);
	g_autofree char *rate = outcome_of(&sides, METRIC_ACTIVE_FPS, SETS_ASIDE_ANY);
	assert_string_equal(rate, "w.... w.... regressed");
}

struct lab {
	struct difference tests[LAB_TESTS];
	enum finding across_devices; /* of the first scenario */
};

static struct difference clean_test(double slowdown, double noise)
{
	struct sides sides = sides_of("00000", "00000", slowdown, noise);
	return test_sides(&sides, METRIC_P50_MS, SETS_ASIDE_ANY);
}

/* The arguments are those of the first scenario's devices. The others are unchanged, with a noise of 5%. */
static struct lab judge_lab(const double slowdowns[DEVICES], double noise, bool is_count)
{
	static const char *const scenarios[SCENARIOS] = { "a", "b", "c", "d", "e", "f", "g", "h" };
	struct lab lab = { 0 };
	struct family_test family[LAB_TESTS];
	for (size_t i = 0; i < LAB_TESTS; i++) {
		lab.tests[i] = i < DEVICES ? clean_test(slowdowns[i], noise) : clean_test(1, 0.05);
		family[i] = (struct family_test){ &lab.tests[i], "p50", scenarios[i / DEVICES], is_count };
	}
	g_autoptr(GArray) joints = judge_family(family, LAB_TESTS);
	assert_int_equal(joints->len, is_count ? 0 : SCENARIOS);
	if (joints->len)
		lab.across_devices = g_array_index(joints, struct joint_test, 0).difference.finding;
	return lab;
}

TEST(a_test_borrows_from_peers_that_are_as_noisy)
{
	struct lab lab = judge_lab((double[]){ 1.18, 1, 1 }, 0.05, false);
	assert_float_equal(lab.tests[0].degrees, 8 * LAB_TESTS, 1e-3);
	assert_float_equal(lab.tests[0].standard_error, clean_test(1, 0.05).standard_error, 1e-6);
	assert_int_equal(lab.tests[0].finding, FINDING_REGRESSED);
	assert_false(lab.tests[0].rests_on_all_devices);
}

TEST(borrowing_never_lowers_a_variance)
{
	for (int percent = 1; percent <= 20; percent++) {
		struct lab lab = judge_lab((double[]){ 1, 1, 1 }, percent / 100.0, false);
		assert_true(lab.tests[0].standard_error >= clean_test(1, percent / 100.0).standard_error);
	}
}

TEST(unlike_tests_and_counts_stand_alone)
{
	static const double noises[] = { 0.01, 0.15, 0.05 };
	for (size_t i = 0; i < G_N_ELEMENTS(noises); i++) {
		bool is_count = noises[i] == 0.05;
		struct lab lab = judge_lab((double[]){ 1.1, 1.1, 1.1 }, noises[i], is_count);
		assert_true(lab.tests[0].p_worse == clean_test(1.1, noises[i]).p_worse);
		assert_true(is_count || lab.tests[DEVICES].standard_error < 1.001 * clean_test(1, 0.05).standard_error);
	}
}

TEST(a_test_with_two_speeds_does_not_borrow)
{
	struct sides sides = sides_of("50000", "55555", 1, 0.01);
	struct difference tests[] = { test_sides(&sides, METRIC_P50_MS, SETS_ASIDE_ANY), clean_test(1, 0.13),
				      clean_test(1, 0.13) };
	struct family_test family[] = { { &tests[0], "p50", "a" },
					{ &tests[1], "p50", "b" },
					{ &tests[2], "p50", "c" } };
	g_array_unref(judge_family(family, G_N_ELEMENTS(family)));
	assert_true(tests[0].borrowed_degrees == 0 && tests[1].borrowed_degrees > 0);
}

TEST(devices_together_show_what_none_shows_alone)
{
	struct lab lab = judge_lab((double[]){ 1.125, 1.125, 1.04 }, 0.05, false);
	assert_int_equal(lab.across_devices, FINDING_REGRESSED);
	assert_true(lab.tests[0].adjusted_p_worse > SIGNIFICANCE && lab.tests[0].rests_on_all_devices);
	assert_int_equal(lab.tests[1].finding, FINDING_REGRESSED);
	assert_int_equal(lab.tests[2].finding, FINDING_UNCLEAR); /* it is not worse by the margin */
	lab = judge_lab((double[]){ 0.9, 0.9, 0.9 }, 0.05, false);
	assert_int_equal(lab.tests[2].finding, FINDING_IMPROVED);
}

TEST(one_slow_device_does_not_condemn_the_others)
{
	struct lab lab = judge_lab((double[]){ 1.6, 1.07, 1 }, 0.05, false);
	assert_int_equal(lab.across_devices, FINDING_REGRESSED);
	assert_int_equal(lab.tests[0].finding, FINDING_REGRESSED);
	assert_int_equal(lab.tests[1].finding, FINDING_SUSPECT);
}

RUN_TESTS(cmocka_unit_test(a_test_with_two_speeds_does_not_borrow),
	  cmocka_unit_test(odd_iterations_are_set_aside_and_never_excuse_the_candidate),
	  cmocka_unit_test(what_is_set_aside_depends_on_the_metric),
	  cmocka_unit_test(a_test_borrows_from_peers_that_are_as_noisy),
	  cmocka_unit_test(borrowing_never_lowers_a_variance), cmocka_unit_test(unlike_tests_and_counts_stand_alone),
	  cmocka_unit_test(devices_together_show_what_none_shows_alone),
	  cmocka_unit_test(one_slow_device_does_not_condemn_the_others))
