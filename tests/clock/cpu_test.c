/* Synthetic CPU captures beside frames: across sleeps, reboots and time that was not recorded. */
#include "tests/clock/traces.h"
#include "tests/cpu/rows.h"
#include "tests/synth/cpu.h"

#define STEP_NS (500 * NS_PER_MS)
#define WORST "app_cpu.0.stretches.0."

/* A phone that is 10% busy, but 98% for the 2 s from `busy_step` on, in which its frames are janky. */
struct scene {
	int64_t boot_ns;
	int64_t slept_ns;
	int busy_step;
	int64_t nap_ns; /* it also sleeps this long, after 2 s */
	bool lacks_cpu;
};

static void put_scene(struct scratch *scratch, const char *trace_path, const char *proc_path, struct scene scene)
{
	g_autoptr(GString) trace = g_string_new(NULL);
	g_autoptr(GString) proc = g_string_new(NULL);
	int64_t busy_ns = 0;
	add_clocks(trace, scene.boot_ns, scene.slept_ns);
	for (int step = 0; step < 40; step++) {
		int64_t now_ns = scene.boot_ns + step * STEP_NS + (step >= 4 ? scene.nap_ns : 0);
		int64_t idle_ns = step * STEP_NS - busy_ns;
		bool is_busy = step >= scene.busy_step && step < scene.busy_step + 4;
		if (step == 4 && scene.nap_ns)
			add_clocks(trace, now_ns, scene.slept_ns + scene.nap_ns);
		if (!scene.lacks_cpu)
			add_trace_cpu(trace, now_ns, busy_ns, idle_ns);
		g_string_append_printf(proc, "%.2f 1.00\ncpu  %" PRId64 " 0 0 %" PRId64 " 0 0 0 0\n", ns_to_s(now_ns),
				       busy_ns / (10 * NS_PER_MS), idle_ns / (10 * NS_PER_MS));
		for (int frame = 0; frame < 10; frame++)
			add_trace_frame(trace, 1 + step * 10 + frame, now_ns + NS_PER_MS + frame * STEP_NS / 10,
					(is_busy ? 45 : 8) * NS_PER_MS, is_busy);
		busy_ns += (is_busy ? 490 : 50) * NS_PER_MS;
	}
	scratch_write(scratch, trace_path, span_of_string(trace));
	if (proc_path)
		scratch_write(scratch, proc_path, span_of_string(proc));
}

static json_t *report_on(struct scratch *scratch)
{
	gfxreport(scratch, 0, "report in --format json");
	return scratch_json(scratch);
}

static void assert_busy_stretches(json_t *report, size_t count)
{
	json_t *stretches = json_at(report, "app_cpu.0.stretches");
	assert_int_equal(json_array_size(stretches), count);
	for (size_t i = 0; i < count; i++) {
		assert_float_equal(number_at(json_array_get(stretches, i), "during.busy_pct"), 98, 0.01);
		assert_float_equal(number_at(json_array_get(stretches, i), "smooth.busy_pct"), 10, 0.01);
	}
}

TEST(a_trace_meets_its_cpu_samples_however_the_phone_slept)
{
	static const int64_t sleeps_s[] = { 0, 3, 600 };
	for (size_t i = 0; i < 2 * 9; i++) {
		AUTO_FREE(scratch) scratch = scratch_new();
		bool uses_proc = i >= 9;
		put_scene(scratch, "in/trace", uses_proc ? "in/cpu.txt" : NULL,
			  (struct scene){ 1000 * NS_PER_S, sleeps_s[i % 3] * NS_PER_S, 20,
					  sleeps_s[i / 3 % 3] * NS_PER_S, .lacks_cpu = uses_proc });
		json_t *report = report_on(scratch);
		assert_busy_stretches(report, 1);
		assert_string_equal(text_at(report, WORST "alignment"), "exact");
	}
}

TEST(traces_of_two_boots_each_meet_their_own_samples)
{
	for (int64_t slept_s = 0; slept_s <= 5; slept_s += 5) {
		AUTO_FREE(scratch) scratch = scratch_new();
		put_scene(scratch, "in/a", NULL, (struct scene){ 100 * NS_PER_S, 0, 10 });
		put_scene(scratch, "in/b", NULL, (struct scene){ 101 * NS_PER_S + 7, slept_s * NS_PER_S, 25 });
		json_t *report = report_on(scratch);
		assert_busy_stretches(report, 2);
		assert_string_equal(text_at(report, "cpu.0.alignment"), "exact");
	}
}

TEST(a_proc_recording_goes_with_the_boot_of_its_folder)
{
	AUTO_FREE(scratch) scratch = scratch_new();
	put_scene(scratch, "in/a/trace", "in/a/cpu.txt", (struct scene){ 100 * NS_PER_S, 0, 10, .lacks_cpu = true });
	put_scene(scratch, "in/b/trace", "in/b/cpu.txt",
		  (struct scene){ 101 * NS_PER_S + 7, 5 * NS_PER_S, 25, .lacks_cpu = true });
	assert_busy_stretches(report_on(scratch), 2);
}

TEST(samples_that_fit_two_boots_meet_neither)
{
	AUTO_FREE(scratch) scratch = scratch_new();
	put_scene(scratch, "in/a", "in/cpu.txt", (struct scene){ 100 * NS_PER_S, 0, 10, .lacks_cpu = true });
	put_scene(scratch, "in/b", NULL, (struct scene){ 101 * NS_PER_S + 7, 0, 25, .lacks_cpu = true });
	json_t *report = report_on(scratch);
	assert_busy_stretches(report, 0);
	assert_contains(text_at(report, "app_cpu.0.no_stretch_reason"), "several boots");
}

TEST(frames_that_fit_two_recorded_boots_meet_neither)
{
	AUTO_FREE(scratch) scratch = scratch_new();
	put_scene(scratch, "in/a", "in/a.txt", (struct scene){ 100 * NS_PER_S, 0, 10, .lacks_cpu = true });
	put_scene(scratch, "unused", "in/b.txt", (struct scene){ 101 * NS_PER_S, 0, 25 });
	json_t *report = report_on(scratch);
	assert_busy_stretches(report, 0);
	assert_contains(text_at(report, "app_cpu.0.no_stretch_reason"), "several boots");
}

TEST(a_pid_tells_which_boot_a_recording_is_of)
{
	AUTO_FREE(scratch) scratch = scratch_new();
	for (int boot = 0; boot < 2; boot++) {
		struct cpu_scene scene = DEFAULT_CPU_SCENE;
		scene.cause = boot ? PLANT_HOG : PLANT_BLOCKED_LAYOUT;
		scene.cause_start_ms = boot ? 4000 : 1000;
		scene.phone.pid += boot * 100;
		scene.phone.slept_ms += boot * 2000;
		g_autoptr(GString) gfx = g_string_new(NULL);
		g_autoptr(GString) cpu = g_string_new(NULL);
		write_cpu_scene(&scene, gfx, cpu);
		put(scratch, boot ? "b-gfx.txt" : "a-gfx.txt", gfx->str);
		if (boot)
			put(scratch, "cpu.txt", cpu->str);
	}
	json_t *report = report_on(scratch);
	assert_string_equal(text_at(report, WORST "causes.0"), "other_process");
	assert_string_equal(text_at(report, WORST "alignment"), "exact");
	assert_float_equal(number_at(report, WORST "offset_ms"), 4000, 700);
}

enum form {
	FORM_TRACE,
	FORM_UPTIME,
	FORM_DATE,
	FORM_NO_TIME,
	FORM_TOP,
	FORM_COUNT
};

/* `ticks` have passed since boot. The app's process does half of the work. */
static void append_reading(GString *out, enum form form, int64_t ticks, int64_t busy_ticks)
{
	const int64_t tick_ns = 10 * NS_PER_MS;
	if (form == FORM_TRACE) {
		add_trace_cpu(out, ticks * tick_ns, busy_ticks * tick_ns, (ticks - busy_ticks) * tick_ns);
		return;
	}
	if (form == FORM_DATE || form == FORM_TOP)
		g_string_append_printf(out, "%" PRId64 "\n", INT64_C(1773151501000) + ticks * 10);
	if (form == FORM_TOP) {
		g_string_append(out, "User 80%, System 0%, IOW 0%, IRQ 0%\n"
				     "User 80 + Nice 0 + Sys 0 + Idle 20 + IOW 0 + IRQ 0 + SIRQ 0 = 100\n\n"
				     "  PID PR CPU% S  #THR     VSS     RSS PCY UID      Name\n"
				     "  700  0  40% S    12 900000K  40000K  fg u0_a51   com.example.tide\n\n");
		return;
	}
	if (form == FORM_UPTIME)
		g_string_append_printf(out, "%.2f 1.00\n", (double)ticks / 100);
	for (int line = 0; line < 2; line++)
		g_string_append_printf(out, "%s %" PRId64 " 0 0 %" PRId64 " 0 0 0 0\n", line ? "cpu0" : "cpu ",
				       busy_ticks, ticks - busy_ticks);
	g_string_append_printf(out, "700 (tide) S 1 1 0 0 -1 0 0 0 0 0 %" PRId64 " 0 0 0 20 0 3 0 50 0 0\n",
			       busy_ticks / 2);
}

enum filing {
	FILE_PER_CAPTURE,
	ONE_FILE,
	FILE_PER_READING,
	FILING_COUNT
};

/* Captures of 6 readings a second apart, 80% busy, with idle time between them. */
static json_t *report_on_captures(struct scratch *scratch, enum form form, enum filing filing, int captures,
				  int64_t between_ticks, int64_t between_busy_ticks)
{
	g_autoptr(GString) out = g_string_new(NULL);
	int64_t ticks = 10000;
	int64_t busy_ticks = 1000;
	for (int reading = 0; reading < 6 * captures; reading++) {
		bool ends_capture = reading % 6 == 5;
		append_reading(out, form, ticks, busy_ticks);
		ticks += ends_capture ? between_ticks : 100;
		busy_ticks += ends_capture ? between_busy_ticks : 80;
		if (filing == FILE_PER_READING || (filing == FILE_PER_CAPTURE && ends_capture) ||
		    reading + 1 == 6 * captures) {
			g_autofree char *path = g_strdup_printf("in/%d.txt", reading);
			scratch_write(scratch, path, span_of_string(out));
			g_string_truncate(out, 0);
		}
	}
	return json_at(report_on(scratch), "cpu.0");
}

TEST(the_time_between_captures_counts_in_no_figure)
{
	g_autoptr(GRand) random = g_rand_new_with_seed(1);
	for (enum form form = 0; form < FORM_COUNT; form++) {
		for (enum filing filing = 0; filing < FILING_COUNT; filing++) {
			AUTO_FREE(scratch) scratch = scratch_new();
			int captures = g_rand_int_range(random, 2, 5);
			int64_t between_ticks = filing == FILE_PER_CAPTURE ? g_rand_int_range(random, 300, 900)
									   : g_rand_int_range(random, 1200, 360000);
			json_t *cpu = report_on_captures(scratch, form, filing, captures, between_ticks, 0);
			assert_float_equal(number_at(cpu, "busy_pct.mean"), 80, 0.01);
			assert_int_equal(integer_at(cpu, "pauses"), captures - 1);
			assert_float_equal(number_at(cpu, "duration_ms"), captures * 5000, 0.01);
			if (form == FORM_TRACE)
				continue;
			assert_int_equal(integer_at(cpu, "task_count"), 1);
			assert_float_equal(number_at(cpu, "tasks.0.machine_pct"), 40, 0.01);
		}
	}
}

TEST(a_rotated_log_and_a_recorder_that_was_held_up_lose_no_interval)
{
	AUTO_FREE(scratch) rotated = scratch_new();
	assert_int_equal(
		integer_at(report_on_captures(rotated, FORM_UPTIME, FILE_PER_CAPTURE, 2, 120, 96), "intervals"), 11);
	AUTO_FREE(scratch) held_up = scratch_new();
	assert_int_equal(integer_at(report_on_captures(held_up, FORM_UPTIME, ONE_FILE, 2, 800, 800), "intervals"), 11);
}

RUN_TESTS(cmocka_unit_test(a_trace_meets_its_cpu_samples_however_the_phone_slept),
	  cmocka_unit_test(traces_of_two_boots_each_meet_their_own_samples),
	  cmocka_unit_test(a_proc_recording_goes_with_the_boot_of_its_folder),
	  cmocka_unit_test(samples_that_fit_two_boots_meet_neither),
	  cmocka_unit_test(frames_that_fit_two_recorded_boots_meet_neither),
	  cmocka_unit_test(a_pid_tells_which_boot_a_recording_is_of),
	  cmocka_unit_test(the_time_between_captures_counts_in_no_figure),
	  cmocka_unit_test(a_rotated_log_and_a_recorder_that_was_held_up_lose_no_interval))
