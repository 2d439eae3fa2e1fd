/* The pure rules of analyzer/rules/causes/, on synthetic frames and loads. */
#include "tests/support/harness.h"

#include "analyzer/rules/causes/cpu.h"
#include "analyzer/rules/causes/stage.h"
#include "analyzer/rules/causes/stretch.h"

static void add_frame(struct stretch_search *search, int64_t start_ms, int64_t duration_ms, bool is_janky)
{
	stretch_search_add(search, &(struct timing){ start_ms * NS_PER_MS, duration_ms * NS_PER_MS, is_janky });
}

TEST(a_pause_ends_a_stretch_and_the_three_worst_are_kept)
{
	static const int64_t frames_ms[][2] = {
		{ 0, 20 },     { 270, 20 },  { 540, 20 }, /* pauses of exactly 250 ms */
		{ 811, 40 },   { 860, 59 },               /* too few and too short */
		{ 2000, 100 }, { 3000, 50 }, { 3050, 50 }, { 4000, 300 },
	};
	struct stretch_search search = { STRETCH_TO_PAUSE };
	for (size_t i = 0; i < G_N_ELEMENTS(frames_ms); i++) {
		add_frame(&search, frames_ms[i][0], frames_ms[i][1], true);
		if (frames_ms[i][0] == 2000) {
			assert_int_equal(search.worst_count, 1);
			assert_int_equal(search.worst->count, 3);
			assert_int_equal(search.worst->end_ns, 560 * NS_PER_MS);
		}
	}
	stretch_search_finish(&search);
	assert_int_equal(search.worst_count, MAX_STRETCHES);
	assert_int_equal(search.worst[0].first, 8);
	assert_int_equal(search.worst[1].first, 5); /* it ties with the next, and came first */
	assert_int_equal(search.worst[2].first, 6);
}

TEST(a_fixed_stretch_prefers_janky_time_and_ignores_a_pending_fence)
{
	struct stretch_search search = { STRETCH_OF_FIXED_LENGTH };
	for (int i = 0; i < 200; i++)
		add_frame(&search, 0, i == 30 ? 900 : i == 60 ? 7200 * 1000 : i == 120 ? 40 : 5, i == 60 || i == 120);
	stretch_search_finish(&search);
	assert_int_equal(search.worst->first, 101);
	assert_int_equal(search.worst->count, FIXED_STRETCH_FRAMES);
}

static int64_t stage_in_cell(const struct frame *frame, int stage)
{
	return frame->cells[stage];
}

static const struct frame_kind kind = {
	.stage_names = (const char *const[]){ "layout", "sync wait", "draw" },
	.stage_count = 3,
	.stage_ns = stage_in_cell,
};

/* Blames a janky frame of 100 ns with these stages, among smooth frames whose stages take 10, 0 and 40 ns. */
static struct stage_blame blame_among(guint smooth, guint copies, struct frame slow, enum usual_basis basis)
{
	slow.duration_ns = 100;
	slow.verdict = FRAME_JANKY;
	g_autoptr(GArray) around = g_array_new(false, false, sizeof(struct frame));
	for (guint i = 0; i < smooth + copies; i++)
		g_array_append_vals(around, i < smooth ? &(struct frame){ { 10, 0, 40 }, 50 } : &slow, 1);
	return blame_stage(&kind, &slow, 1, around, basis);
}

TEST(the_stage_that_grew_is_blamed_and_not_the_longest)
{
	struct frame slow = { { 35, 0, 50 } };
	for (enum usual_basis basis = USUAL_OF_COUNTED; basis <= USUAL_OF_DRAWN; basis++) {
		struct stage_blame blame = blame_among(9, 1, slow, basis);
		assert_string_equal(blame.name, "layout");
		assert_int_equal(blame.time_ns, 35);
		assert_int_equal(blame.usual_ns, 10);
		assert_null(blame_among(9, 1, (struct frame){ { 10, UNKNOWN, 40 } }, basis).name);
		assert_string_equal(blame_among(9, 1, (struct frame){ { 10, 500, 45 } }, basis).name, "draw");
	}
	assert_string_equal(blame_among(3, 1, slow, USUAL_OF_COUNTED).name, "draw");
	assert_int_equal(blame_among(3, 1, slow, USUAL_OF_COUNTED).usual_ns, UNKNOWN);
	assert_int_equal(most_exceeded((int64_t[]){ UNKNOWN, 9, 7 }, (int64_t[]){ 1, 4, UNKNOWN }, 3), 2);
}

TEST(the_bases_differ_where_most_frames_are_janky_and_on_the_wait)
{
	struct frame slow = { { 35, 0, 50 } };
	assert_null(blame_among(5, 9, slow, USUAL_OF_COUNTED).name);
	assert_string_equal(blame_among(5, 9, slow, USUAL_OF_SMOOTH).name, "layout");
	assert_string_equal(blame_among(5, 9, slow, USUAL_OF_DRAWN).name, "draw");
	struct frame waiting = { { 12, 45, 40 } };
	assert_string_equal(blame_among(9, 1, waiting, USUAL_OF_SMOOTH).name, "sync wait");
	assert_string_equal(blame_among(9, 1, waiting, USUAL_OF_DRAWN).name, "layout");
}

/* On four cores, and with the whole of the app's load on its main thread. */
static struct cpu_conditions conditions_of(double busy_pct, double iowait_pct, double main_pct)
{
	struct cpu_share load = { main_pct, main_pct / 4 };
	return (struct cpu_conditions){ 10, busy_pct, iowait_pct, NAN, load, load, { 0, 0 } };
}

TEST(a_cause_needs_a_level_and_a_rise)
{
	static const struct {
		double busy_pct, iowait_pct, main_pct, smooth_busy_pct;
		bool has_hog, is_slowed;
		unsigned causes;
	} cases[] = {
		{ 90, 0, 20, 20, true, false, 1U << CAUSE_OTHER_PROCESS },
		{ 90, 0, 20, 20, false, false, 1U << CAUSE_MACHINE_BUSY },
		{ 90, 0, 200, 20, true, false, 1U << CAUSE_APP_THREADS },
		{ 90, 0, 20, 85, true, false, 0 },
		{ 80, 0, 20, NAN, true, false, 0 },
		{ 90, 0, 20, NAN, true, false, 1U << CAUSE_OTHER_PROCESS },
		{ 90, 60, 20, 20, false, false, 1U << CAUSE_IOWAIT },
		{ 35, 0, 80, 20, false, false, 1U << CAUSE_MAIN_THREAD },
		{ 35, 0, 80, 20, false, true, 1U << CAUSE_LOW_FREQUENCY },
	};
	struct rival hog = { .during = { 200, 50 }, .smooth = { 0, 0 } };
	assert_true(rival_is_worth_naming(&hog));
	assert_false(rival_is_worth_naming(&(struct rival){ .during = { 200, 50 }, .smooth = { 190, 48 } }));
	for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
		struct cpu_conditions during = conditions_of(cases[i].busy_pct, cases[i].iowait_pct, cases[i].main_pct);
		struct cpu_conditions smooth = conditions_of(cases[i].smooth_busy_pct, 0, 20);
		unsigned causes = cpu_causes(&during, &smooth, cases[i].has_hog ? &hog : NULL, cases[i].is_slowed);
		if (causes != cases[i].causes)
			fail_msg("case %zu: causes %#x", i, causes);
	}
}

TEST(a_drop_in_frequency_must_exceed_chance)
{
	assert_true(frequency_has_dropped(1000, 2000, 300, 1));
	assert_false(frequency_has_dropped(1000, 2000, 400, 1));
	assert_true(frequency_has_dropped(1000, 2000, 400, 4));
	assert_false(frequency_has_dropped(1600, 2000, 0, 4));
	assert_true(frequency_is_capped(900, 2000, 1000));
	assert_false(frequency_is_capped(900, 2000, UNKNOWN));
}

RUN_TESTS(cmocka_unit_test(a_pause_ends_a_stretch_and_the_three_worst_are_kept),
	  cmocka_unit_test(a_fixed_stretch_prefers_janky_time_and_ignores_a_pending_fence),
	  cmocka_unit_test(the_stage_that_grew_is_blamed_and_not_the_longest),
	  cmocka_unit_test(the_bases_differ_where_most_frames_are_janky_and_on_the_wait),
	  cmocka_unit_test(a_cause_needs_a_level_and_a_rise), cmocka_unit_test(a_drop_in_frequency_must_exceed_chance))
