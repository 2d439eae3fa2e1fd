/* Synthetic captures with a planted cause of jank, on a phone that has slept for days. */
#include "tests/cpu/rows.h"
#include "tests/synth/cpu.h"

enum {
	SEEDS = 4
};

#define WORST "app_cpu.0.stretches.0."

struct capture {
	GString *gfx;
	GString *cpu;
};

static void capture_clear(struct capture *capture)
{
	g_string_free(capture->gfx, true);
	g_string_free(capture->cpu, true);
}

static struct capture capture_of(enum planted_cause cause, uint32_t seed)
{
	struct cpu_scene scene = DEFAULT_CPU_SCENE;
	scene.cause = cause;
	scene.phone.seed = seed;
	scene.phone.slept_ms = 9 * MS_PER_DAY + 1234;
	struct capture capture = { g_string_new(NULL), g_string_new(NULL) };
	write_cpu_scene(&scene, capture.gfx, capture.cpu);
	return capture;
}

static json_t *report_on(struct scratch *scratch, const struct capture *capture)
{
	put(scratch, "gfx.txt", capture->gfx->str);
	put(scratch, "cpu.txt", capture->cpu->str);
	gfxreport(scratch, 0, "report in --format json");
	return scratch_json(scratch);
}

static void remove_lines(GString *text, const char *pattern)
{
	g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_MULTILINE, 0, NULL);
	g_autofree char *left = g_regex_replace_literal(regex, text->str, -1, 0, "", 0, NULL);
	assert_true(strlen(left) < text->len);
	g_string_assign(text, left);
}

TEST(each_planted_cause_is_found_at_its_time)
{
	static const char *const expected[PLANT_COUNT] = { [PLANT_HOG] = "other_process",
							   [PLANT_FREQUENCY_DROP] = "low_frequency",
							   [PLANT_SLOW_LAYOUT] = "main_thread" };
	AUTO_FREE(scratch) scratch = scratch_new();
	for (enum planted_cause cause = PLANT_HOG; cause <= PLANT_SLOW_LAYOUT; cause++) {
		for (uint32_t seed = 1; seed <= SEEDS; seed++) {
			AUTO_CLEAR(capture) capture = capture_of(cause, seed);
			json_t *report = report_on(scratch, &capture);
			assert_int_equal(json_array_size(json_at(report, WORST "causes")), 1);
			assert_string_equal(text_at(report, WORST "causes.0"), expected[cause]);
			assert_string_equal(text_at(report, WORST "alignment"), "exact");
			assert_float_equal(number_at(report, WORST "offset_ms"), 3000, 700);
			if (cause == PLANT_HOG)
				assert_true(g_str_has_suffix(SYNTHETIC_HOG,
							     text_at(report, WORST "other_processes.0.name")));
			if (cause == PLANT_SLOW_LAYOUT)
				assert_string_equal(text_at(report, WORST "stage"), "layout");
		}
	}
}

TEST(jank_without_a_cpu_cause_gets_none)
{
	AUTO_FREE(scratch) scratch = scratch_new();
	for (uint32_t seed = 1; seed <= SEEDS; seed++) {
		AUTO_CLEAR(capture) capture = capture_of(PLANT_BLOCKED_LAYOUT, seed);
		json_t *report = report_on(scratch, &capture);
		assert_true(integer_at(report, WORST "janky_frames") > 20);
		assert_string_equal(text_at(report, WORST "stage"), "layout");
		assert_int_equal(json_array_size(json_at(report, WORST "causes")), 0);
	}
	assert_contains(gfxreport(scratch, 0, "report in"), "Nothing on the CPU stands out");
}

TEST(a_hog_that_was_not_recorded_is_not_named)
{
	AUTO_FREE(scratch) scratch = scratch_new();
	AUTO_CLEAR(capture) capture = capture_of(PLANT_HOG, 1);
	remove_lines(capture.cpu, "^/proc/3377/.*\n");
	assert_string_equal(text_at(report_on(scratch, &capture), WORST "causes.0"), "machine_busy");
}

TEST(without_a_clock_nothing_is_lined_up)
{
	AUTO_FREE(scratch) scratch = scratch_new();
	AUTO_CLEAR(capture) capture = capture_of(PLANT_HOG, 1);
	remove_lines(capture.gfx, "^Uptime: .*\n");
	json_t *report = report_on(scratch, &capture);
	assert_string_equal(text_at(report, "cpu.0.alignment"), "approximate");
	assert_contains(text_at(report, "app_cpu.0.no_stretch_reason"), "no frame row falls within");
	remove_lines(capture.cpu, "^/proc/uptime.*\n");
	report = report_on(scratch, &capture);
	assert_string_equal(text_at(report, "cpu.0.alignment"), "impossible");
	assert_contains(text_at(report, "app_cpu.0.no_stretch_reason"), "/proc/uptime");
}

TEST(a_sleep_between_two_dumps_makes_the_alignment_approximate)
{
	AUTO_FREE(scratch) scratch = scratch_new();
	AUTO_CLEAR(capture) capture = capture_of(PLANT_HOG, 1);
	/* A dump from just before the capture, when the phone had slept a minute less. */
	g_autofree char *dump =
		g_strdup_printf("Applications Graphics Acceleration Info:\nUptime: 4999000 Realtime: %" PRId64 "\n",
				4999000 + 9 * MS_PER_DAY + 1234 - 60000);
	g_string_prepend(capture.gfx, dump);
	json_t *report = report_on(scratch, &capture);
	assert_contains(text_at(report, "cpu.0.alignment_reason"), "slept between");
	assert_string_equal(text_at(report, WORST "causes.0"), "other_process");
}

TEST(the_threads_add_up_to_the_app)
{
	AUTO_FREE(scratch) scratch = scratch_new();
	AUTO_CLEAR(capture) capture = capture_of(PLANT_NOTHING, 1);
	json_t *cpu = json_at(report_on(scratch, &capture), "app_cpu.0");
	assert_string_equal(text_at(cpu, "threads.0.name"), "main");
	assert_string_equal(text_at(cpu, "threads.1.name"), "RenderThread");
	assert_float_equal(number_at(cpu, "threads.2.core_pct"), number_at(cpu, "other_threads.core_pct"), 0.6);
	assert_float_equal(number_at(cpu, "app.core_pct"), (8 * number_at(cpu, "app.machine_pct")), 0.5);
}

TEST(an_app_that_nothing_lists_selects_no_recording)
{
	AUTO_FREE(scratch) scratch = scratch_new();
	AUTO_CLEAR(capture) capture = capture_of(PLANT_NOTHING, 1);
	assert_int_equal(json_array_size(json_at(report_on(scratch, &capture), "cpu")), 1);
	gfxreport(scratch, 3, "report in --package com.example.absent");
}

RUN_TESTS(cmocka_unit_test(each_planted_cause_is_found_at_its_time),
	  cmocka_unit_test(jank_without_a_cpu_cause_gets_none),
	  cmocka_unit_test(a_hog_that_was_not_recorded_is_not_named),
	  cmocka_unit_test(without_a_clock_nothing_is_lined_up),
	  cmocka_unit_test(a_sleep_between_two_dumps_makes_the_alignment_approximate),
	  cmocka_unit_test(the_threads_add_up_to_the_app),
	  cmocka_unit_test(an_app_that_nothing_lists_selects_no_recording))
