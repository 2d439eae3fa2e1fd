/* Each fast path against the plain code that it stands for. */
#include "tests/support/harness.h"

#include "analyzer/metrics/quantile.h"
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

static int ascending(const void *a, const void *b)
{
	return compare_i64(*(const int64_t *)a, *(const int64_t *)b);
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
		qsort(values, G_N_ELEMENTS(values), sizeof *values, ascending);
		for (size_t i = 0; i < G_N_ELEMENTS(percents); i++)
			assert_int_equal(results[i], values[(size_t)percents[i]]);
	}
}

RUN_TESTS(cmocka_unit_test(selection_finds_what_sorting_does),
	  cmocka_unit_test(long_numbers_are_read_as_the_plain_loop_reads_them),
	  cmocka_unit_test(every_control_byte_counts_towards_binary))
