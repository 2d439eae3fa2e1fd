/* CPU captures that a filter, a choice of columns or a cut has left incomplete. */
#include "tests/cpu/rows.h"

#define TASKS_SQL "SELECT sample, pid, tid, name, printed_pct FROM task_samples ORDER BY 1, 2, 3, 4"
#define SAID(severity, words) \
	"SELECT count(*) FROM diagnostics WHERE severity = '" severity "' AND message LIKE '%" words "%'"
#define ROW(pct, id, name) "  " #pct "% " #id "/" name ": 1% user + 1% kernel\n"
#define TOTAL(pct) #pct "% TOTAL: 9% user + 3% kernel\n"
#define HEADER(user, idle) "400%cpu " #user "%user 0%nice 0%sys " #idle "%idle 0%iow 0%irq 0%sirq 0%host\n"
#define STAT(busy, idle) "cpu  " #busy " 0 0 " #idle " 0 0 0\n"

TEST(rows_that_grep_left_of_cpuinfo_are_samples)
{
	static const struct {
		const char *text;
		const char *machine;
		const char *tasks;
	} cases[] = {
		{ ROW(10, 70, "app") ROW(30, 70, "app"), "0,,|1,,", "0,70,,app,10|1,70,,app,30" },
		{ ROW(10, 70, "app") ROW(5, 9, "sf") ROW(8, 9, "sf") ROW(7, 70, "app"), "0,,|1,,",
		  "0,9,,sf,5|0,70,,app,10|1,9,,sf,8|1,70,,app,7" },
		{ ROW(10, 70, "app") "  " ROW(6, 70, "app") TOTAL(20) ROW(30, 70, "app") TOTAL(40), "0,20,|1,40,",
		  "0,70,,app,10|0,70,70,app,6|1,70,,app,30" },
		{ TOTAL(20) TOTAL(40), "0,20,|1,40,", "" },
	};
	for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
		AUTO_FREE(scratch) scratch = imported(cases[i].text, "--strict");
		assert_rows(scratch, MACHINE_SQL, cases[i].machine);
		assert_rows(scratch, TASKS_SQL, cases[i].tasks);
		assert_int_equal(query_integer(scratch, SAID("note", "lack their")), 1);
	}
}

TEST(top_needs_no_pid_and_takes_columns_in_any_order)
{
	static const struct {
		const char *text;
		const char *tasks;
	} cases[] = {
		{ HEADER(100, 300) " RES[%CPU] CMDLINE\n185M 96.0 app -x\n", "0,,,app -x,96" },
		{ HEADER(100, 300) "ARGS [%CPU]\napp 96.0\n" HEADER(100, 300) "ARGS [%CPU]\napp 50.0\n",
		  "0,,,app,96|1,,,app,50" },
		{ "[%CPU]NAME\n96.0 app\n\n1773151501\n[%CPU]NAME\n50.0 app\n", "0,,,app,96|1,,,app,50" },
		{ "PID[%CPU]NAME\n70 96.0 app\n70 50.0 app\n70 10.0 app\n", "0,70,,app,96|1,70,,app,50|2,70,,app,10" },
	};
	for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
		AUTO_FREE(scratch) scratch = imported(cases[i].text, "--strict");
		assert_rows(scratch, TASKS_SQL, cases[i].tasks);
	}
}

TEST(what_is_recognised_and_not_used_is_named)
{
	static const struct {
		const char *text;
		const char *sql;
	} cases[] = {
		{ HEADER(100, 300) " RES %MEM NAME\n185M 5.0 app\n", SAID("warning", "skipped a row of top") },
		{ "CPU usage from 9ms to 1ms ago:\n" ROW(10, x, "app") TOTAL(20), SAID("warning", "row of CPU usage") },
		{ "CPU usage from 9ms to 1ms ago:\n" ROW(10, 7, "app") TOTAL(140), SAID("note", "left out a TOTAL") },
		{ STAT(1, 1) "1804800\n2419200\n" STAT(2, 2), SAID("warning", "scaling_cur_freq") },
		{ STAT(1, 1) "300000 71\n576000 9\n" STAT(2, 2), SAID("warning", "scaling_cur_freq") },
		{ STAT(1, 1) "grep: /proc/loadavg: Permission denied\n", SAID("note", "denied 1 reading") },
	};
	for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
		AUTO_FREE(scratch) scratch = imported(cases[i].text, "");
		assert_int_equal(query_integer(scratch, cases[i].sql), 1);
	}
}

TEST(a_bare_frequency_is_no_time_but_a_round_time_is)
{
	const char *times = "SELECT time_ns FROM cpu_samples WHERE core IS NULL ORDER BY sample";
	AUTO_FREE(scratch) frequencies = imported("1800000\n" STAT(1, 1) "2400000\n" STAT(2, 2), "");
	assert_int_equal(query_integer(frequencies, "SELECT count(time_ns) FROM cpu_samples"), 0);
	AUTO_FREE(scratch) ticks = imported("179980\n" STAT(1, 1) "180000\n" STAT(2, 2), "--strict");
	assert_rows(ticks, times, "1799800000000|1800000000000");
}

/* Each cut is a device, with the cut copy under a name before the whole file's or after it. */
static void check_cut_copies_change_nothing(const char *whole)
{
	AUTO_FREE(scratch) scratch = scratch_new();
	size_t devices = 0;
	for (const char *end = whole; (end = strchr(end, '\n')); end++) {
		for (const char *name = "az"; *name; name++) {
			g_autofree char *cut_path = g_strdup_printf("in/%zu/%c.txt", devices, *name);
			g_autofree char *whole_path = g_strdup_printf("in/%zu/m.txt", devices++);
			scratch_write(scratch, cut_path, (struct span){ whole, (size_t)(end - whole) + 1 });
			scratch_write(scratch, whole_path, span_of(whole));
		}
	}
	AUTO_FREE(scratch) alone = imported(whole, "");
	gfxreport(alone, 0, "report --format json");
	gfxreport(scratch, 0, "report in --layout {device} --format json");
	json_t *recordings = json_at(scratch_json(scratch), "cpu");
	assert_int_equal(json_array_size(recordings), devices);
	static const char *const keys[] = { "busy_pct", "intervals", "duration_ms", "per_core", "tasks", "restarts" };
	for (size_t i = 0; i < devices; i++)
		for (size_t key = 0; key < G_N_ELEMENTS(keys); key++)
			if (!json_equal(json_at(json_array_get(recordings, i), keys[key]),
					json_at(json_at(scratch_json(alone), "cpu.0"), keys[key])))
				fail_msg("cut %s changes %s", text_at(json_array_get(recordings, i), "device"),
					 keys[key]);
}

#define CORES(busy, idle) "cpu0 " #busy " 0 0 " #idle " 0 0 0\ncpu1 " #busy " 0 0 " #idle " 0 0 0\n"
#define SCREEN(time, user, idle, pct) time "\n" HEADER(user, idle) "PID[%CPU]NAME\n70 " #pct " app\n9 5.0 sf\n"

TEST(a_cut_copy_never_beats_a_whole_one)
{
	/* clang-format off */
	check_cut_copies_change_nothing(
		"CPU usage from 9000ms to 0ms ago:\n" ROW(90, 70, "app") ROW(40, 9, "sf") ROW(9, 8, "adbd")
		ROW(5, 7, "logd") ROW(4, 6, "netd") TOTAL(40)
		"CPU usage from 500ms to 1000ms later:\n" ROW(99, 70, "app") TOTAL(95));
	check_cut_copies_change_nothing(
		"10.00 1.00\n" STAT(20, 180) CORES(10, 90) TASK(70, "app", 5, 1) TASK(9, "sf", 1, 1)
		"11.00 1.00\n" STAT(120, 280) CORES(60, 140) TASK(70, "app", 55, 1) TASK(9, "sf", 11, 1)
		"12.00 1.00\n" STAT(140, 460) CORES(70, 230) TASK(70, "app", 60, 1) TASK(9, "sf", 12, 1));
	check_cut_copies_change_nothing(
		SCREEN("1773151501", 100, 300, 90.0) SCREEN("1773151503", 200, 200, 50.0)
		SCREEN("1773151505", 40, 360, 10.0));
	/* clang-format on */
}

TEST(threads_that_cover_less_than_their_process_say_so)
{
	AUTO_FREE(scratch) scratch = scratch_new();
	put(scratch, "gfx.txt", "** Graphics info for pid 70 [app] **\nTotal frames rendered: 9\n");
	/* clang-format off */
	put(scratch, "anr.txt",
	    "CPU usage from 60000ms to 0ms ago:\n" ROW(1, 70, "app") TOTAL(10)
	    "CPU usage from 50ms to 650ms later:\n" ROW(95, 70, "app") "  " ROW(90, 70, "app") TOTAL(50));
	/* clang-format on */
	assert_contains(gfxreport(scratch, 0, "report in"), "(threads cover only 600 ms");
	assert_contains(scratch->out, "figures cover only 600 ms of the 61 s");
	gfxreport(scratch, 0, "report in --format json");
	assert_float_equal(number_at(scratch_json(scratch), "app_cpu.0.main_thread.core_pct"), 90, 0.01);
	assert_float_equal(number_at(scratch_json(scratch), "cpu.0.thread_coverage"), 0.6F / 60.6F, 0.0001F);
	assert_false(json_is_number(json_at(scratch_json(scratch), "app_cpu.0.other_threads.core_pct")));
}

RUN_TESTS(cmocka_unit_test(threads_that_cover_less_than_their_process_say_so),
	  cmocka_unit_test(rows_that_grep_left_of_cpuinfo_are_samples),
	  cmocka_unit_test(top_needs_no_pid_and_takes_columns_in_any_order),
	  cmocka_unit_test(what_is_recognised_and_not_used_is_named),
	  cmocka_unit_test(a_bare_frequency_is_no_time_but_a_round_time_is),
	  cmocka_unit_test(a_cut_copy_never_beats_a_whole_one))
