/* What the watch finds in synthetic series of one value per run. */
#include "analyzer/base/array.h"
#include "analyzer/rules/stats/device_shifts.h"
#include "analyzer/rules/stats/levels.h"
#include "analyzer/rules/stats/listed_steps.h"
#include "analyzer/rules/stats/ramp.h"
#include "tests/support/harness.h"
#include "tests/synth/phone.h"

#include <math.h>

enum {
	MOST_RUNS = 400,
	YEAR = 365,
	LAB_TESTS = 64,
};

static const struct test_scale times = { TRANSFORM_LOG, { .relative = 0.05 } };
static const struct test_scale counts = { TRANSFORM_LINEAR, { 0.2, 1 } };

/* "open 12, fixed 3-6". A creep's start is only an estimate, and is left out. */
static void assert_shifts(GArray *shifts, const char *expected)
{
	static const char *const kinds[] = { "new", "open", "creep", "fixed" };
	g_autoptr(GString) text = g_string_new(NULL);
	FOR_EACH(const struct shift, shift, shifts) {
		g_string_append_printf(text, "%s%s", text->len ? ", " : "", kinds[shift->kind]);
		if (shift->kind != SHIFT_CREEP)
			g_string_append_printf(text, " %zu", shift->index);
		if (shift->kind == SHIFT_FIXED)
			g_string_append_printf(text, "-%zu", shift->undone_index);
	}
	g_array_unref(shifts);
	assert_string_equal(text->str, expected);
}

static GArray *shifts_in(const struct test_scale *scale, enum series_nature nature, const struct datum *data,
			 size_t count, size_t tests)
{
	struct run_range level;
	return find_shifts(&(struct run_series){ scale, nature, data, count }, (double)tests, &level);
}

/* Each digit is a run, so many tenths slower than 10 ms, with 1% of noise. */
static size_t fill(struct datum *data, const char *digits)
{
	g_autoptr(GRand) random = g_rand_new_with_seed(1);
	for (size_t i = 0; digits[i]; i++)
		data[i] = (struct datum){ (10 + digits[i] - '0') * random_factor(random, 0.01), 3000 };
	return strlen(digits);
}

TEST(steps_are_new_then_open_then_fixed)
{
	static const char *const cases[][2] = {
		{ "009", "" },
		{ "00000000000000000000", "" },
		{ "00000000000000000003", "new 19" },
		{ "000000000000000000033", "open 19" },
		{ "0000000000000000000337", "open 19, new 21" },
		{ "000000000000000000030", "fixed 19-20" },
		{ "000000000090000000000", "" },
		{ "000000000090000000002", "new 20" },
		{ "333333333333333333303", "" },
		{ "333333333300000000000", "" },
		{ "000000003333300000000", "fixed 8-13" },
		{ "000000009333333333333", "open 8" },
		{ "000000033333336666666", "open 7, open 14" },
		{ "000000033333336666666000", "fixed 14-21, fixed 7-21" },
		{ "000000088888886666666", "open 7" },
		{ "0030000300030000300003", "" }, /* a scenario that is slow every few nights */
	};
	struct datum data[MOST_RUNS];
	for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
		assert_shifts(shifts_in(&times, SERIES_MEASURED, data, fill(data, cases[i][0]), LAB_TESTS),
			      cases[i][1]);
}

TEST(a_fall_is_worse_where_more_is_better)
{
	struct test_scale rate = { TRANSFORM_LOG, { .relative = 0.05 }, .is_higher_better = true };
	struct datum data[MOST_RUNS];
	assert_shifts(shifts_in(&rate, SERIES_MEASURED, data, fill(data, "333333333330"), 1), "new 11");
	assert_shifts(shifts_in(&rate, SERIES_MEASURED, data, fill(data, "000000000003"), 1), "");
}

TEST(a_change_that_buckets_could_explain_is_none)
{
	struct datum data[MOST_RUNS];
	size_t count = fill(data, "000000000001");
	assert_shifts(shifts_in(&times, SERIES_MEASURED, data, count, 1), "new 11");
	data[count - 1].blur.below = 0.09;
	assert_shifts(shifts_in(&times, SERIES_MEASURED, data, count, 1), "");
}

TEST(the_same_jump_is_new_only_in_a_quiet_scenario)
{
	struct datum data[MOST_RUNS];
	assert_shifts(shifts_in(&times, SERIES_MEASURED, data, fill(data, "22222222222222222224"), 1), "new 19");
	assert_shifts(shifts_in(&times, SERIES_MEASURED, data, fill(data, "20413240312403213024"), 1), "");
}

TEST(a_slope_is_a_creep_however_long_the_history)
{
	for (size_t count = 30; count <= MOST_RUNS; count += 120) {
		g_autoptr(GRand) random = g_rand_new_with_seed(2);
		struct datum data[MOST_RUNS];
		for (size_t i = 0; i < count; i++)
			data[i] = (struct datum){ 10 * pow(1.27, (double)i / (double)count) *
						  random_factor(random, 0.02) };
		assert_shifts(shifts_in(&times, SERIES_MEASURED, data, count, LAB_TESTS), "creep");
	}
}

/* A year of p90 and janky shares, with 1.5% of noise. Frames get slower by `creep` over the last `nights`. */
static void fill_year(struct datum data[2][YEAR], GRand *random, double creep, double nights, double last_factor)
{
	for (size_t night = 0; night < YEAR; night++) {
		double age = (double)(YEAR - 1 - night);
		double median_ms = 10 * (1 + creep * fmax(0, 1 - age / nights)) * (age > 0 ? 1 : last_factor) *
				   random_factor(random, 0.015);
		data[0][night] = (struct datum){ 1.41 * median_ms, 7500 };
		data[1][night] = (struct datum){ 0.4 + 50 * erfc(log(16.67 / median_ms) / 0.27 / M_SQRT2), 7500 };
	}
}

/* The janky share grows many times over, and so does its noise. */
TEST(a_creep_has_no_steps_and_hides_none)
{
	enum {
		YEARS = 40
	};
	static const struct {
		double creep;
		double nights;
		double last_factor;
	} cases[] = { { 0.2, 50, 1 }, { 0.2, 15, 1 }, { 0.4, 300, 1 }, { 0.2, 50, 1.15 } };
	static const struct test_scale shares = { TRANSFORM_SHARE, { 0.2, 0.5 } };
	g_autoptr(GRand) random = g_rand_new_with_seed(4);
	for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
		int found[SHIFT_FIXED + 1] = { 0 };
		for (int year = 0; year < YEARS; year++) {
			struct datum data[2][YEAR];
			fill_year(data, random, cases[i].creep, cases[i].nights, cases[i].last_factor);
			for (int metric = 0; metric < 2; metric++) {
				g_autoptr(GArray) shifts = shifts_in(metric ? &shares : &times, SERIES_MEASURED,
								     data[metric], YEAR, LAB_TESTS);
				FOR_EACH(const struct shift, shift, shifts)
					found[shift->kind]++;
			}
		}
		assert_in_range(found[SHIFT_CREEP], 2 * YEARS - 2, 2 * YEARS);
		assert_in_range(found[SHIFT_OPEN], 0, 2);
		int jumps = cases[i].last_factor > 1 ? 2 * YEARS : 0;
		assert_in_range(abs(found[SHIFT_NEW] - jumps), 0, 2);
	}
}

TEST(a_creep_that_ended_long_ago_is_dated_by_its_rise)
{
	g_autoptr(GRand) random = g_rand_new_with_seed(5);
	struct datum data[YEAR];
	for (size_t i = 0; i < YEAR; i++)
		data[i] = (struct datum){ (10 + 0.04 * (CLAMP((double)i, 100, 150) - 100)) *
					  random_factor(random, 0.01) };
	GArray *shifts = shifts_in(&times, SERIES_MEASURED, data, YEAR, LAB_TESTS);
	assert_true(shifts->len > 0);
	assert_in_range(g_array_index(shifts, struct shift, 0).index, 92, 108);
	assert_shifts(shifts, "creep");
}

TEST(a_ramp_and_a_step_are_told_apart)
{
	static const double ramp[] = { 1, 1, 1, 2, 3, 4, 5, 5, 5 };
	static const double both[] = { 1, 1, 1, 2, 3, 11, 12, 12, 12 };
	static const double step[] = { 1, 1, 1, 1, 1, 5, 5, 5, 5 };
	assert_float_equal(fit_ramp_and_step(ramp, 9, 5, 4).step, 0, 1e-6);
	assert_float_equal(fit_ramp_and_step(both, 9, 5, 4).step, 7, 1e-6);
	assert_float_equal(fit_ramp_and_step(both, 9, 5, 4).squares, 0, 1e-6);
	assert_float_equal(fit_ramp_and_step(step, 9, 5, 4).gain, 0, 1e-6);
}

/* The runs swing by 4%, which hides a step of 10% from five runs on either side, but not from thirty. */
TEST(the_listed_steps_include_those_of_the_findings)
{
	struct datum data[90];
	for (size_t run = 0; run < G_N_ELEMENTS(data); run++)
		data[run] = (struct datum){ (run >= 30 && run < 60 ? 11 : 10) * (1.04 - 0.04 * (double)(run % 3)) };
	struct run_series series = { &times, SERIES_MEASURED, data, G_N_ELEMENTS(data) };
	g_autoptr(GArray) nearby = find_steps(&times, data, series.count);
	assert_int_equal(nearby->len, 0);
	GArray *shifts = shifts_in(&times, SERIES_MEASURED, data, series.count, 1);
	g_autoptr(GArray) steps = list_steps(&series, shifts);
	const struct shift fixed = g_array_index(shifts, struct shift, 0);
	assert_shifts(shifts, "fixed 30-60");
	const struct step *step = (void *)steps->data;
	assert_int_equal(steps->len, 2);
	assert_true(step[0].index == fixed.index && step[0].is_worse && step[0].change == fixed.change);
	assert_true(step[1].index == fixed.undone_index && !step[1].is_worse && step[1].change < -5);
}

TEST(events_are_judged_by_how_rare_they_were)
{
	static const struct {
		const char *digits;
		enum series_nature nature;
		const char *expected;
	} cases[] = {
		{ "00000000000000000001", SERIES_COUNTED, "" },
		{ "00000000000000000002", SERIES_COUNTED, "new 19" },
		{ "000000000000000000032", SERIES_COUNTED, "open 19" },
		{ "10020100012001002013", SERIES_COUNTED, "" },
		{ "00000000000000000001", SERIES_FAULTS, "new 19" },
		{ "00000010000000100001", SERIES_FAULTS, "" },
	};
	for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
		struct datum data[MOST_RUNS];
		size_t count = strlen(cases[i].digits);
		for (size_t run = 0; run < count; run++)
			data[run] = (struct datum){ cases[i].digits[run] - '0', 3000 };
		assert_shifts(shifts_in(&counts, cases[i].nature, data, count, 1), cases[i].expected);
	}
}

/* Each device swings by 3%, so a last run that is 8% slower shows only in their mean. */
static void assert_devices(const double last_factors[3], const char *const expected[3])
{
	struct datum data[3][31];
	size_t run_numbers[31];
	struct device_series devices[3];
	for (size_t device = 0; device < 3; device++) {
		for (size_t run = 0; run < 31; run++) {
			double factor = run == 30 ? last_factors[device] : 0.97 + 0.03 * (double)((run + device) % 3);
			data[device][run] = (struct datum){ 10 * (double)(device + 1) * factor };
			run_numbers[run] = run;
		}
		devices[device] = (struct device_series){ { &times, SERIES_MEASURED, data[device], 31 }, run_numbers };
	}
	assert_int_equal(count_device_tests(devices, 3), 6);
	find_device_shifts(devices, 3, LAB_TESTS);
	for (size_t device = 0; device < 3; device++)
		assert_shifts(devices[device].shifts, expected[device]);
}

TEST(devices_add_up_but_one_does_not_taint_the_others)
{
	assert_devices((double[]){ 1.08, 1, 1 }, (const char *[]){ "", "", "" });
	assert_devices((double[]){ 1.08, 1.08, 1.08 }, (const char *[]){ "new 30", "new 30", "new 30" });
	assert_devices((double[]){ 1.5, 1.04, 1.03 }, (const char *[]){ "new 30", "", "" });
}

TEST(noise_is_learnt_across_a_step)
{
	g_autoptr(GRand) random = g_rand_new_with_seed(3);
	double values[MOST_RUNS];
	size_t stand_ins[MOST_RUNS];
	for (size_t i = 0; i < MOST_RUNS; i++)
		values[i] = log(random_factor(random, 0.03)) + (i >= 200) + (i == 50);
	assert_true(fabs(sqrt(learn_noise(values, MOST_RUNS, 0, stand_ins).variance) - 0.03) < 0.004);
	assert_true(stand_ins[50] != 50 && stand_ins[199] == 199 && stand_ins[200] == 200);
}

RUN_TESTS(cmocka_unit_test(steps_are_new_then_open_then_fixed), cmocka_unit_test(a_fall_is_worse_where_more_is_better),
	  cmocka_unit_test(a_change_that_buckets_could_explain_is_none),
	  cmocka_unit_test(the_same_jump_is_new_only_in_a_quiet_scenario),
	  cmocka_unit_test(a_slope_is_a_creep_however_long_the_history),
	  cmocka_unit_test(a_creep_has_no_steps_and_hides_none),
	  cmocka_unit_test(a_creep_that_ended_long_ago_is_dated_by_its_rise),
	  cmocka_unit_test(a_ramp_and_a_step_are_told_apart),
	  cmocka_unit_test(the_listed_steps_include_those_of_the_findings),
	  cmocka_unit_test(events_are_judged_by_how_rare_they_were),
	  cmocka_unit_test(devices_add_up_but_one_does_not_taint_the_others),
	  cmocka_unit_test(noise_is_learnt_across_a_step))
