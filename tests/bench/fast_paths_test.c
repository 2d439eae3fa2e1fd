/* Each fast path against the plain code that it stands for. */
#include "tests/support/harness.h"

#include "analyzer/model/timings.h"
#include "analyzer/rules/metrics/packed_times.h"
#include "analyzer/rules/stats/quantile.h"
#include "analyzer/rules/stats/two_pass_percentiles.h"
#include "importers/gfx/digits.h"
#include "importers/input/lines.h"

#include <stdlib.h>

TEST(long_numbers_are_read_as_the_plain_loop_reads_them)
{
	g_autoptr(GRand) random = g_rand_new_with_seed(1);
	for (int trial = 0; trial < 200000; trial++) {
		size_t size = (size_t)g_rand_int_range(random, 1, 26);
		g_autofree char *text = g_malloc0(size);
		for (size_t i = 0; i < size; i++) {
			int kind = g_rand_int_range(random, 0, 20);
			text[i] = (char)(kind == 0   ? g_rand_int_range(random, 0, 256)
					 : kind == 1 ? "-,/:"[g_rand_int_range(random, 0, 4)]
						     : '0' + g_rand_int_range(random, 0, 10));
		}
		struct span plain = { text, size };
		struct span fast = plain;
		int64_t plain_value = -1;
		int64_t fast_value = -1;
		assert_int_equal(span_take_long_i64(&fast, &fast_value), span_take_i64(&plain, &plain_value));
		assert_int_equal(fast_value, plain_value);
		assert_int_equal(fast.size, plain.size);
		assert_ptr_equal(fast.data, plain.data);
	}
}

TEST(every_control_byte_counts_towards_binary)
{
	char text[1000];
	for (size_t first = 0; first + 41 <= sizeof text; first += 7) {
		memset(text, 'x', sizeof text);
		memset(text + first, '\x1a', 40);
		assert_false(looks_binary((struct span){ text, sizeof text }));
		text[first + 40] = '\1';
		assert_true(looks_binary((struct span){ text, sizeof text }));
	}
}

TEST(selection_finds_what_sorting_does)
{
	static const double percents[] = { 0, 25, 50, 50, 90, 99, 100 };
	g_autoptr(GRand) random = g_rand_new_with_seed(1);
	for (int distinct = 1; distinct < 500; distinct++) {
		int64_t values[101];
		int64_t results[G_N_ELEMENTS(percents)];
		for (size_t i = 0; i < G_N_ELEMENTS(values); i++)
			values[i] = g_rand_int_range(random, 0, distinct) - 3;
		exact_percentiles(values, G_N_ELEMENTS(values), percents, G_N_ELEMENTS(percents), results);
		qsort(values, G_N_ELEMENTS(values), sizeof *values, compare_i64_at);
		for (size_t i = 0; i < G_N_ELEMENTS(percents); i++)
			assert_int_equal(results[i], values[(size_t)percents[i]]);
	}
}

/* Of any magnitude, and often at a power of two, where a bin ends and a value outgrows a word. */
static int64_t random_value(GRand *random, int most_bits)
{
	uint64_t limit = UINT64_C(1) << g_rand_int_range(random, 0, most_bits + 1);
	uint64_t bits = (uint64_t)g_rand_int(random) << 32 | g_rand_int(random);
	return (int64_t)(g_rand_boolean(random) ? bits % limit : limit - bits % 2);
}

TEST(two_passes_find_what_selection_among_all_values_does)
{
	g_autoptr(GRand) random = g_rand_new_with_seed(1);
	for (size_t count = 0; count < 600; count++) {
		g_autofree struct two_pass_percentiles *passes = g_new0(struct two_pass_percentiles, 1);
		g_autofree int64_t *values = g_new(int64_t, count);
		for (size_t i = 0; i < count; i++) {
			values[i] = random_value(random, (int)(count % 63));
			two_pass_count(passes, values[i]);
		}
		static const double percents[] = { 0, 1, 50, 50, 50.1, 90, 95, 99, 99.9, 100 };
		two_pass_begin_second_pass(passes, percents, G_N_ELEMENTS(percents));
		for (size_t i = 0; i < count; i++)
			two_pass_keep(passes, values[i]);
		int64_t sifted[G_N_ELEMENTS(percents)];
		int64_t selected[G_N_ELEMENTS(percents)];
		two_pass_finish(passes, sifted);
		exact_percentiles(values, count, percents, G_N_ELEMENTS(percents), selected);
		assert_memory_equal(sifted, selected, sizeof sifted);
	}
}

TEST(skipping_empty_buckets_finds_what_the_plain_walk_does)
{
	g_autoptr(GRand) random = g_rand_new_with_seed(1);
	for (int round = 0; round < 2000; round++) {
		struct histogram histogram = { true };
		for (int i = 0; i < round % 4; i++)
			histogram.frames[g_rand_int_range(random, 0, MAX_BUCKET_COUNT)] += 2;
		int top = g_rand_int_range(random, 0, MAX_BUCKET_COUNT);
		int slower_frames = g_rand_int_range(random, 0, 6);
		int bucket = top;
		for (int64_t left = slower_frames; bucket >= 0 && (left -= histogram.frames[bucket]) > 0;)
			bucket--;
		assert_int_equal(histogram_bucket_from_top(&histogram, top, slower_frames), bucket);
	}
}

TEST(timings_of_any_size_come_back_as_they_were)
{
	g_autoptr(GRand) random = g_rand_new_with_seed(1);
	g_autoptr(GString) packed = g_string_new(NULL);
	static struct timing written[5000];
	int64_t previous_start_ns = 0;
	for (size_t i = 0; i < G_N_ELEMENTS(written); i++) {
		int64_t step_ns = random_value(random, 40) * (i % 5 ? 1 : -1);
		written[i] = (struct timing){ previous_start_ns + step_ns, random_value(random, 62),
					      g_rand_boolean(random) };
		timings_append(packed, &previous_start_ns, &written[i]);
	}
	struct span bytes = { packed->str, packed->len };
	size_t count = 0;
	for (struct timing read = { 0 }; timings_next(&bytes, &read); count++) {
		assert_int_equal(read.start_ns, written[count].start_ns);
		assert_int_equal(read.duration_ns, written[count].duration_ns);
		assert_int_equal(read.is_janky, written[count].is_janky);
	}
	assert_int_equal(count, G_N_ELEMENTS(written));
}

RUN_TESTS(cmocka_unit_test(skipping_empty_buckets_finds_what_the_plain_walk_does),
	  cmocka_unit_test(two_passes_find_what_selection_among_all_values_does),
	  cmocka_unit_test(timings_of_any_size_come_back_as_they_were),
	  cmocka_unit_test(selection_finds_what_sorting_does),
	  cmocka_unit_test(long_numbers_are_read_as_the_plain_loop_reads_them),
	  cmocka_unit_test(every_control_byte_counts_towards_binary))
