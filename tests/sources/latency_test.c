/* `dumpsys SurfaceFlinger --latency`, on synthetic polls. */
#include "analyzer/base/number.h"
#include "tests/support/harness.h"

#define PERIOD_NS INT64_C(16666666)
#define FIRST_NS INT64_C(9007199254740993) /* a double cannot hold it */
#define COUNTED "SELECT count(*) FROM frames WHERE counted"

enum {
	RING_ROWS = 127
};

/* Every tenth frame is a vsync late. */
static int64_t present_ns(int frame)
{
	return FIRST_NS + (frame + frame / 10) * PERIOD_NS;
}

/* The ring once `drawn` frames exist, of which the last `pending` have no present time yet. */
static void append_poll(GString *text, int drawn, int pending)
{
	g_string_append_printf(text, "%" PRId64 "\n", PERIOD_NS);
	for (int frame = drawn - RING_ROWS; frame < drawn; frame++) {
		if (frame < 0)
			g_string_append(text, "0\t0\t0\n");
		else
			g_string_append_printf(
				text, "%" PRId64 "\t%" PRId64 "\t%" PRId64 "\n", present_ns(frame) - 2 * PERIOD_NS,
				frame < drawn - pending ? present_ns(frame) : INT64_MAX, present_ns(frame) - PERIOD_NS);
	}
	g_string_append_c(text, '\n');
}

static void write_poll(struct scratch *scratch, const char *path, int drawn, int pending)
{
	g_autoptr(GString) text = g_string_new(NULL);
	append_poll(text, drawn, pending);
	scratch_write(scratch, path, span_of(text->str));
}

TEST(overlapping_polls_merge_in_any_order)
{
	static const int drawn[] = { 40, 150, 150, 260, 380 };
	for (guint32 seed = 0; seed < 4; seed++) {
		AUTO_FREE(scratch) scratch = scratch_new();
		g_autoptr(GRand) random = g_rand_new_with_seed(seed);
		g_autoptr(GArray) left = g_array_append_vals(g_array_new(false, false, sizeof(int)), drawn, 5);
		while (left->len) {
			guint pick = (guint)g_rand_int_range(random, 0, (int)left->len);
			g_autofree char *path = g_strdup_printf("poll-%u.txt", left->len);
			write_poll(scratch, path, g_array_index(left, int, pick), 2);
			gfxreport(scratch, 0, "import --strict --run r --package com.example.game %s", path);
			g_array_remove_index(left, pick);
		}
		assert_int_equal(query_integer(scratch, COUNTED), 377);
		assert_int_equal(query_integer(scratch, "SELECT min(start_ns) FROM frames"), FIRST_NS);
		assert_int_equal(query_integer(scratch, "SELECT sum(duration_ns) FROM frames"),
				 present_ns(377) - FIRST_NS);
		gfxreport(scratch, 0, "report --format json");
		assert_int_equal(integer_at(scratch_json(scratch), "apps.0.histogram.33"), 37);
		assert_int_equal(integer_at(scratch_json(scratch), "apps.0.rows.unfinished_rows"), 0);
		assert_true(json_is_null(json_at(scratch_json(scratch), "apps.0.janky_frames")));
		assert_true(json_is_null(json_at(scratch_json(scratch), "apps.0.frozen_frames")));
	}
}

TEST(a_gap_is_unknown_time_until_a_poll_fills_it)
{
	AUTO_FREE(scratch) scratch = scratch_new();
	g_autoptr(GString) text = g_string_new("# level 3\n");
	append_poll(text, 127, 0);
	g_string_append(text, "@ 4\nSurfaceFlinger appears to be unresponsive, dumping anyways\n");
	append_poll(text, 300, 0);
	scratch_write(scratch, "polls.txt", span_of(text->str));
	gfxreport(scratch, 0, "import --strict polls.txt");
	assert_int_equal(query_integer(scratch, COUNTED), 2 * 126);
	assert_int_equal(query_integer(scratch, "SELECT max(duration_ns) FROM frames"), 2 * PERIOD_NS);
	assert_contains(gfxreport(scratch, 0, "report"), "1 gap left out");

	write_poll(scratch, "between.txt", 200, 0);
	gfxreport(scratch, 0, "import --strict between.txt");
	assert_int_equal(query_integer(scratch, COUNTED), 299);
}

TEST(the_time_between_iterations_is_no_gap)
{
	AUTO_FREE(scratch) scratch = scratch_new();
	write_poll(scratch, "run/1/a.txt", 127, 0);
	write_poll(scratch, "run/2/a.txt", 400, 0);
	write_poll(scratch, "run/2/b.txt", 800, 0);
	write_poll(scratch, "run/3/a.txt", 900, 0);
	gfxreport(scratch, 0, "import --strict --layout {iteration} run");
	gfxreport(scratch, 0, "report --format json");
	assert_int_equal(integer_at(scratch_json(scratch), "apps.0.rows.unfinished_rows"), 1);
	gfxreport(scratch, 0, "report --iteration 2 --format json");
	assert_int_equal(integer_at(scratch_json(scratch), "apps.0.rows.unfinished_rows"), 1);
}

TEST(a_lost_row_does_not_make_a_long_frame)
{
	static const char *const lost_rows[] = { "1\t-1\t1", "1\t9223372036854775807\t1", "1\t50x0\t1", "x\t5\t1" };
	for (size_t i = 0; i < G_N_ELEMENTS(lost_rows); i++) {
		AUTO_FREE(scratch) scratch = scratch_new();
		g_autofree char *text = g_strdup_printf("8333333\n1\t5000000000\t1\n1\t5010000000\t1\n%s\n"
							"1\t5030000000\t1\n1\t5040000000\t1\n",
							lost_rows[i]);
		scratch_write(scratch, "poll.txt", span_of(text));
		gfxreport(scratch, 0, "import poll.txt");
		assert_int_equal(query_integer(scratch, COUNTED), 2);
		assert_int_equal(query_integer(scratch, "SELECT max(duration_ns) FROM frames"), 10 * NS_PER_MS);
	}
}

TEST(an_empty_capture_says_to_check_the_layer_name)
{
	AUTO_FREE(scratch) scratch = scratch_new();
	scratch_write(scratch, "names.txt", span_of("8333333\n\n8333333\n\n"));
	gfxreport(scratch, 3, "import names.txt");
	assert_contains(scratch->err, "--list");
	write_poll(scratch, "zeros.txt", 0, 0);
	gfxreport(scratch, 3, "import zeros.txt");
	assert_contains(scratch->err, "--list");
}

TEST(other_bare_numbers_are_not_polls)
{
	static const char *const texts[] = {
		"1804800\n83412345678 9123456789 40321\n1804800\n83512345678 9223456789 40388\n",
		"1760000000\n1760000001\n",
		"DUMP OF SERVICE other:\n16666666\n5000000000\t5016000000\t5008000000\n",
	};
	for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
		AUTO_FREE(scratch) scratch = scratch_new();
		scratch_write(scratch, "log.txt", span_of(texts[i]));
		gfxreport(scratch, 3, "import log.txt");
		assert_null(strstr(scratch->err, "layer"));
	}
}

RUN_TESTS(cmocka_unit_test(overlapping_polls_merge_in_any_order),
	  cmocka_unit_test(a_gap_is_unknown_time_until_a_poll_fills_it),
	  cmocka_unit_test(the_time_between_iterations_is_no_gap),
	  cmocka_unit_test(a_lost_row_does_not_make_a_long_frame),
	  cmocka_unit_test(an_empty_capture_says_to_check_the_layer_name),
	  cmocka_unit_test(other_bare_numbers_are_not_polls))
