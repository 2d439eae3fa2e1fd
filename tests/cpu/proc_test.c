/* /proc and cpufreq: the rules of an interval, and the layouts that scripts write. */
#include "tests/cpu/rows.h"

#define STAT_1 "cpu  100 0 100 800 0 0 0 0 0 0\ncpu0 50 0 50 400 0 0 0 0 0 0\ncpu1 50 0 50 400 0 0 0 0 0 0\n"
#define STAT_2 "cpu  150 0 100 950 0 0 0 0 0 0\ncpu0 100 0 50 450 0 0 0 0 0 0\ncpu1 50 0 50 500 0 0 0 0 0 0\n"
#define APP_1 TASK(70, "app", 10, 5)
#define APP_2 TASK(70, "app", 50, 5)
#define CPUFREQ "/sys/devices/system/cpu/"

TEST(intervals_follow_the_rules_of_the_counters)
{
	static const struct {
		const char *text;
		const char *rows;
	} cases[] = {
		{ STAT_1 STAT_2, "0,,|1,25," },
		{ "cpu 1 0 1 1\ncpu 11 0 11 81\n", "0,,|1,20," },
		/* iowait and steal are busy; guests are in user already */
		{ "cpu 0 0 0 0 0 0 0 0 0 0\ncpu 10 0 0 60 20 0 0 10 10 0\n", "0,,|1,40," },
		{ "cpu 0 0 0 0 50\ncpu 10 0 0 90 40\n", "0,,|1,10," },
		{ STAT_2 STAT_1 STAT_2, "0,,|1,,restart|2,25," },
		{ "90.00 1.00\n" STAT_1 "10.00 1.00\n" STAT_2, "0,,|1,,restart" },
		{ STAT_1 STAT_1 STAT_2, "0,,|1,,repeated|2,25," },
		{ STAT_1 "cpu  150 0 100 99000 0\ncpu0 100 0 50 450 0\n", "0,,|1,50,cores changed" },
		/* a core left and came back between the two */
		{ STAT_1 "cpu  150 0 100 9000 0\ncpu0 100 0 50 450 0\ncpu1 50 0 50 500 0\n", "0,,|1,25,cores changed" },
		{ STAT_1 "cpu  150 0 100 950 0 0 0 0 0 0\ncpu0 100 0 50 450 0 0 0 0 0 0\ncpu1 50 0 50 5", "0,,|1,25," },
		{ STAT_1 "cpu  150 0 100 950 0 0 0 0 0 0\ncpu0 100 0 50 450 0 0 0 0 0 0\ncp", "0,,|1,25," },
		{ STAT_1 "cpu  99999999999999999999 0 1 1\n" STAT_2, "0,,|1,25," },
	};
	for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
		AUTO_FREE(scratch) scratch = imported(cases[i].text, "");
		assert_rows(scratch, MACHINE_SQL, cases[i].rows);
	}
}

TEST(every_layout_gives_the_same_load)
{
	static const struct {
		const char *text;
		const char *time;
	} cases[] = {
		{ "7.00 1.00\n" STAT_1 APP_1 "8.00 1.00\n" STAT_2 APP_2, "8000,boot" },
		{ APP_1 STAT_1 "7.00 1.00\n" APP_2 STAT_2 "8.00 1.00\n", "8000,boot" },
		{ "700\n" STAT_1 APP_1 "\n800\n" STAT_2 APP_2, "8000,boot" },
		{ "1\n" STAT_1 APP_1 "2\n" STAT_2 APP_2, "," },
		{ "@sample\n" STAT_1 APP_1 "@sample\n" STAT_2 APP_2, "," },
		{ "1700000000\n" STAT_1 APP_1 "1700000001\n" STAT_2 APP_2, "1700000001000,unix" },
		{ "1700000000.25\n" STAT_1 APP_1 "1700000001.25\n" STAT_2 APP_2, "1700000001250,unix" },
		{ "NEW DATA 1700000000500\n" STAT_1 APP_1 "NEW DATA 1700000001500\n" STAT_2 APP_2,
		  "1700000001500,unix" },
		{ "Tue Nov 14 22:13:20 CET 2023\n" STAT_1 APP_1 "Tue Nov 14 22:13:21 CET 2023\n" STAT_2 APP_2,
		  "1700000001000,local" },
		{ "23:59:59\n" STAT_1 APP_1 "00:00:00\n" STAT_2 APP_2, "86400000,local" },
		{ "1700000000 " STAT_1 APP_1 "1700000001 " STAT_2 APP_2, "1700000001000,unix" },
		{ "10:00:00 cpu 1 0 1 1\n10:00:00 cpu0 1 0 1 1\n10:00:00 cpu1 0 0 0 0\n10:00:00 \n10:00:00 " APP_1
		  "10:00:01 cpu 51 0 1 151\n10:00:01 cpu0 51 0 1 51\n10:00:01 cpu1 0 0 0 100\n"
		  "10:00:01 \n10:00:01 " APP_2,
		  "36001000,local" },
		{ "$ cat /proc/stat\n" STAT_1 APP_1 "$ cat /proc/stat\n" STAT_2 APP_2, "," },
		{ "==> /proc/stat <==\n" STAT_1 "\n==> /proc/70/stat <==\n" APP_1 "==> /proc/stat <==\n" STAT_2
		  "\n==> /proc/70/stat <==\n" APP_2,
		  "," },
	};
	for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
		AUTO_FREE(scratch) scratch = imported(cases[i].text, "");
		g_autofree char *expected = g_strconcat("25,40,20,", cases[i].time, NULL);
		assert_rows(scratch,
			    "SELECT busy_pct, core_pct, machine_pct, c.time_ns / 1000000, c.clock FROM cpu_samples c"
			    " JOIN task_samples USING (sample) WHERE core IS NULL AND sample > 0",
			    expected);
	}
}

TEST(only_a_path_tells_a_process_from_its_main_thread)
{
	g_autofree char *text = g_strconcat(
		"/proc/uptime:7.00 1.00\n", "/proc/70/stat:" APP_1, "/proc/70/task/70/stat:" TASK(70, "app", 5, 5),
		"/proc/70/task/71/stat:" TASK(71, "a) (b", 5, 6),
		"grep: /proc/70/task/72/stat: No such file or directory\n", "/proc/uptime:8.00 1.00\n",
		"/proc/70/stat:" APP_2, "/proc/70/task/70/stat:" TASK(70, "app", 35, 5),
		"/proc/70/task/71/stat:" TASK(71, "new", 15, 6), NULL);
	AUTO_FREE(scratch) scratch = imported(text, "--cores 4 --strict");
	assert_rows(scratch, "SELECT pid, tid, name, core_pct, machine_pct FROM task_samples",
		    "70,,app,,|70,70,app,,|70,71,a) (b,,|70,,app,40,10|70,70,app,30,7.5|70,71,new,10,2.5");
	gfxreport(scratch, 0, "report --format json");
	assert_true(number_at(scratch_json(scratch), "cpu.0.processes.0.core_pct") == 40);
}

TEST(a_reused_id_has_no_interval)
{
	AUTO_FREE(scratch) scratch =
		imported("1.00 1.00\n" APP_1
			 "2.00 1.00\n" TASK(70, "other", 30, 150) "3.00 1.00\n" TASK(70, "two\nlines", 40, 150),
			 "");
	assert_rows(scratch, "SELECT length(name), core_pct, machine_pct FROM task_samples", "3,,|5,,|9,10,");
}

TEST(flashlight_prints_its_time_last)
{
#define MEASURE(task, time) \
	"=START MEASURE=\n70\n=SEPARATOR=\n" task \
	"=SEPARATOR=\n9 8 7 6 0 5 0\n=SEPARATOR=\n=SEPARATOR=\nTimestamp: " time \
	"\nTOTAL EXEC TIME: 3|CPU TIME: 2\n=SEPARATOR=\n=STOP MEASURE=\n"
	AUTO_FREE(scratch) scratch = imported(MEASURE(APP_1, "1700000000000") MEASURE(APP_2, "1700000000500"), "");
	assert_rows(scratch, "SELECT time_ns / 1000000, core_pct FROM task_samples", "1700000000000,|1700000000500,80");
}

TEST(time_in_state_beats_a_single_reading_unless_it_was_reset)
{
#define FREQUENCIES(slow, fast) \
	CPUFREQ "cpufreq/policy0/scaling_cur_freq:500000\n" CPUFREQ \
		"cpufreq/policy0/stats/time_in_state:500000 " #slow "\n" CPUFREQ \
		"cpufreq/policy0/stats/time_in_state:2000000 " #fast "\n"
	AUTO_FREE(scratch) scratch = imported(
		STAT_1 FREQUENCIES(10, 10)
			STAT_2 FREQUENCIES(60, 60) "cpu  200 0 100 1000 0\ncpu0 150 0 50 500 0\n" FREQUENCIES(5, 160),
		"");
	assert_rows(scratch, "SELECT sample, core, freq_khz FROM cpu_samples WHERE core IS NOT NULL",
		    "0,0,500000|0,1,500000|1,0,1250000|1,1,1250000|2,0,500000");
	/* 25% at five eighths of full speed; then 50% at a quarter, with the other core offline. */
	assert_rows(scratch, "SELECT normalised_pct FROM cpu_samples WHERE core IS NULL AND sample > 0", "15.625|6.25");
}

TEST(logs_written_side_by_side_are_joined)
{
	AUTO_FREE(scratch) scratch = scratch_new();
	put(scratch, "stat.log", STAT_1 STAT_2);
	put(scratch, "uptime.log", "7.00 1.00\n8.00 1.00\n9.00 1.00\n");
	put(scratch, "loadavg.log", "1.00 1.00 1.00 1/50 900\n2.50 1.00 1.00 1/50 905\n");
	put(scratch, "ps.log", "702\n" APP_1 "\n752\n" TASK(70, "app", 20, 5) "\n802\n" APP_2);
	gfxreport(scratch, 0, "import in");
	assert_rows(scratch, "SELECT time_ns / 1000000, busy_pct, load_average FROM cpu_samples WHERE core IS NULL",
		    "7000,,1|7520,,|8000,25,2.5");
	assert_rows(scratch, "SELECT core_pct FROM task_samples WHERE sample > 0", "20|60");
}

TEST(copied_trees_are_the_samples_of_one_recording)
{
	AUTO_FREE(scratch) scratch = scratch_new();
	put(scratch, "before/proc/stat", STAT_1);
	put(scratch, "before/proc/70/task/70/stat", APP_1);
	put(scratch, "after/proc/stat", STAT_2);
	put(scratch, "after/proc/70/task/70/stat", APP_2);
	put(scratch, "after" CPUFREQ "cpu1/cpufreq/scaling_cur_freq", "900000\n");
	gfxreport(scratch, 0, "import in");
	assert_rows(scratch, MACHINE_SQL, "0,,|1,25,");
	assert_rows(scratch, "SELECT pid, tid, core_pct FROM task_samples WHERE sample = 1", "70,70,40");
	assert_rows(scratch, "SELECT sample, core FROM cpu_samples WHERE freq_khz = 900000", "1,1");
}

TEST(files_from_two_boots_give_no_interval)
{
	AUTO_FREE(scratch) scratch = scratch_new();
	put(scratch, "stat_start", STAT_2 "btime 1700000000\n");
	put(scratch, "stat_end", STAT_1 "btime 1700000900\n");
	gfxreport(scratch, 0, "import in");
	assert_rows(scratch, MACHINE_SQL, "0,,|1,,restart");
}

TEST(other_text_gives_no_samples)
{
	static const char *const texts[] = {
		"prices\n1.50 2.25\n",
		"12 (twelve) is a number\n1700000000\n",
		"cpu 4\ncpus are fast\n",
		("== dumpstate: 2026-03-10 14:05:01\n------ KERNEL LOG (dmesg) ------\n" STAT_1 STAT_2),
		"USER PID %CPU %MEM VSZ RSS TTY STAT START TIME COMMAND\nroot 1 0.5 0.1 100 50 ? Ss 10:00 0:01 init\n",
	};
	for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
		AUTO_FREE(scratch) scratch = scratch_new();
		put(scratch, "notes.txt", texts[i]);
		gfxreport(scratch, 3, "import in");
	}
}

RUN_TESTS(cmocka_unit_test(intervals_follow_the_rules_of_the_counters),
	  cmocka_unit_test(every_layout_gives_the_same_load),
	  cmocka_unit_test(only_a_path_tells_a_process_from_its_main_thread),
	  cmocka_unit_test(a_reused_id_has_no_interval), cmocka_unit_test(flashlight_prints_its_time_last),
	  cmocka_unit_test(time_in_state_beats_a_single_reading_unless_it_was_reset),
	  cmocka_unit_test(logs_written_side_by_side_are_joined),
	  cmocka_unit_test(copied_trees_are_the_samples_of_one_recording),
	  cmocka_unit_test(files_from_two_boots_give_no_interval), cmocka_unit_test(other_text_gives_no_samples))
