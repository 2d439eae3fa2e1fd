/* A subtotal, which is packed between additions, has the figures of a plain struct that was given the same. */
#include "analyzer/results/frames/subtotal.h"
#include "tests/support/harness.h"

#include <math.h>

static int64_t random_count(GRand *random)
{
	static const int64_t highest[] = { 1, 3, 1000, MAX_DEVICE_COUNT };
	return (int64_t)(g_rand_double(random) * (double)highest[g_rand_int_range(random, 0, G_N_ELEMENTS(highest))]);
}

static int64_t count_or_unknown(GRand *random)
{
	return g_rand_int_range(random, 0, 5) ? random_count(random) : UNKNOWN;
}

static void fill_gain(struct gain *gain, GRand *random)
{
	struct profile *profile = &gain->added.profile;
	profile_init(profile);
	for (int i = 0; i < COUNTER_COUNT; i++)
		profile->counters[i] = count_or_unknown(random);
	for (int kind = 0; kind < BUCKET_SCALE_COUNT; kind++) {
		struct histogram *histogram = &profile->histograms[kind];
		histogram->known = !g_rand_int_range(random, 0, 3);
		for (int i = 0; histogram->known && i < 5; i++)
			histogram->frames[g_rand_int_range(random, 0, bucket_scales[kind].count)] =
				random_count(random);
	}
	for (enum timeline_counter i = g_rand_int_range(random, 0, 4) ? TIMELINE_COUNTER_COUNT : 0;
	     i < TIMELINE_COUNTER_COUNT; i++)
		profile_set_timeline(profile, i, count_or_unknown(random));
	for (int i = 0; i < PERCENTILE_COUNT; i++) {
		gain->added.percentiles_ms[i] = count_or_unknown(random);
		gain->period_percentiles_ms[i] = count_or_unknown(random);
	}
	gain->starts_period = !g_rand_int_range(random, 0, 3);
}

#define assert_same_member(a, b, member) assert_memory_equal(&(a).member, &(b).member, sizeof(a).member)

static void assert_figures(const struct subtotal *subtotal, struct figures plain)
{
	figures_finish(&plain);
	struct figures unpacked = subtotal_figures(subtotal);
	assert_true(profile_equal(&unpacked.profile, &plain.profile));
	assert_same_member(unpacked, plain, histogram_frames);
	assert_same_member(unpacked, plain, lacking_frames);
	assert_same_member(unpacked, plain, parts);
	assert_same_member(unpacked, plain, has_uneven_parts);
	assert_same_member(unpacked, plain, percentiles_ms);
	assert_same_member(unpacked, plain, printed_ranges);
	assert_int_equal(subtotal->frames, figures_frames(&plain));
	assert_true(subtotal->janky_pct == figures_janky_pct(&plain) ||
		    (isnan(subtotal->janky_pct) && isnan(figures_janky_pct(&plain))));
}

TEST(packing_between_gains_loses_nothing)
{
	g_autoptr(GRand) random = g_rand_new_with_seed(1);
	for (int trial = 0; trial < 300; trial++) {
		struct subtotal *subtotal = subtotal_new("1", UNKNOWN);
		struct figures plain;
		figures_init(&plain);
		assert_figures(subtotal, plain);
		struct summary_head head = { 0 };
		for (int i = 0; i < 12; i++) {
			struct gain gain = { &head };
			fill_gain(&gain, random);
			if (gain.starts_period)
				head = (struct summary_head){ .period = INT64_MIN + g_rand_int(random) };
			head.total_frames += known_or(gain.added.profile.counters[COUNTER_TOTAL], 0);
			figures_add_gain(&plain, &gain);
			subtotal_add_gain(subtotal, &gain);
			assert_figures(subtotal, plain);
		}
		subtotal_free(subtotal);
	}
}

RUN_TESTS(cmocka_unit_test(packing_between_gains_loses_nothing))
