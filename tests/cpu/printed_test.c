/* top and dumpsys cpuinfo, whose loads are printed on three different scales. */
#include "tests/cpu/rows.h"

#define TASKS_SQL "SELECT pid, tid, name, process, printed_pct, core_pct, machine_pct FROM task_samples"
#define TOYBOX(user, idle) "400%cpu " #user "%user 0%nice 0%sys " #idle "%idle 0%iow 0%irq 0%sirq 0%host\n"
#define TOYBOX_TITLE "  PID USER PR NI VIRT RES SHR S[%CPU] %MEM TIME+ ARGS\n"
#define TOYBOX_ROW "  70 u0_a7 20 0 4.1G 90M 60M S 50.0 2.0 0:09.10 com.example.tide -x\n"
#define TOOLBOX \
	"User 20%, System 5%, IOW 0%, IRQ 0%\nUser 80 + Nice 0 + Sys 22 + Idle 298 + IOW 0 + IRQ 0 + SIRQ 0 = 400\n\n"
#define BLOCK(from, to) \
	"CPU usage from " #from "ms to " #to "ms ago:\n  50% 70/com.example.tide: 40% user + 10% kernel\n"
#define TOTAL(pct) #pct "% TOTAL: 9% user + 3% kernel + 2.5% iowait\n"

TEST(each_program_is_put_on_both_scales)
{
	static const struct {
		const char *text;
		const char *options;
		const char *machine;
		const char *tasks;
	} cases[] = {
		{ TOYBOX(100, 300) TOYBOX_TITLE TOYBOX_ROW, "", "0,25,brief", "70,,com.example.tide -x,,50,50,12.5" },
		{ TOOLBOX "  PID PR CPU% S #THR VSS RSS PCY UID Name\n 70 1 12% S 9 900K 80K     root app\n", "",
		  "0,25.5,", "70,,app,,12,,12" },
		{ TOOLBOX "  PID TID PR CPU% S VSS RSS PCY UID Thread Proc\n"
			  " 70  71 1 12% S 900K 80K  fg root     Jit thread pool app\n"
			  "  9  9 0 1% S 0K 0K  fg root     mmc queue\n",
		  "--cores 4", "0,25.5,", "70,71,Jit thread pool,app,12,48,12|9,9,mmc queue,,1,4,1" },
		{ "Mem: 900K used, 100K free\nCPU: 20.5% usr 9.5% sys 0.0% nic 70.0% idle 0.0% io\n"
		  " PID PPID USER STAT VSZ %VSZ CPU %CPU COMMAND\n"
		  " 70 1 root S <  14.1g253.4 3 12.5 app\n",
		  "--cores 4", "0,30,", "70,,app,,12.5,50,12.5" },
		{ "top - 10:00:00 up 1 min\nTasks: 2 total,\n%Cpu(s): 0,0 us, 0,0 sy, 0,0 ni,100,0 id, 0,0 wa\n"
		  " PID USER PR NI VIRT RES SHR S %CPU %MEM TIME+ COMMAND\n"
		  " 70 me 20 0 90 80 70 S 0,5 0,1 0:00.10 app\n",
		  "", "0,0,brief", "70,,app,,0.5,0.5," },
		{ "2026-03-10 14:05:01," TOYBOX_ROW "2026-03-10 14:05:04," TOYBOX_ROW, "", "0,,|1,,",
		  "70,,com.example.tide -x,,50,50,|70,,com.example.tide -x,,50,50," },
		{ BLOCK(6000,
			1000) "    30% 71/a: b/c: 20% user + 10% kernel\n +0% 9/sh\n: 0% user + 0% kernel\n" TOTAL(15),
		  "--cores 4", "0,15,",
		  "70,,com.example.tide,,50,50,12.5|70,71,a: b/c,com.example.tide,30,30,7.5|9,,sh,,0,0,0" },
		{ "CPU usage from 9ms to 1ms ago:\n  s:Sync: 7% = 5% user + 2% kernel\n"
		  "TOTAL: 8% = 6% user + 2% kernel\n",
		  "", "0,8,", ",,s:Sync,,7,7," },
	};
	for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
		AUTO_FREE(scratch) scratch = imported(cases[i].text, cases[i].options);
		assert_rows(scratch, MACHINE_SQL, cases[i].machine);
		assert_rows(scratch, TASKS_SQL, cases[i].tasks);
	}
}

TEST(impossible_and_repeated_figures_stay_out_of_the_report)
{
	static const struct {
		const char *text;
		const char *machine;
		double mean;
	} cases[] = {
		{ TOYBOX(440, 40) TOYBOX(9000, 8600) TOYBOX(200, 200), "0,100,brief|1,,broken|2,50,", 75 },
		{ TOYBOX(200, 200) TOYBOX(0, 400) TOYBOX_TITLE TOYBOX_ROW, "0,50,brief|1,,", 50 },
		{ TOOLBOX "User 9%, System 0%, IOW 0%, IRQ 0%\n"
			  "User 9 + Nice 0 + Sys 0 + Idle -900 + IOW 0 + IRQ 0 + SIRQ 0 = -891\n",
		  "0,25.5,|1,,broken", 25.5 },
		{ BLOCK(6000, 1000) TOTAL(10) BLOCK(7000, 2000) TOTAL(10) BLOCK(75000, 60000) TOTAL(30),
		  "0,10,|1,10,repeated|2,30,stale", 25 },
		{ BLOCK(6000, 1000) TOTAL(0) BLOCK(9, 2) TOTAL(140) BLOCK(9, 3) BLOCK(9, 4) TOTAL(20),
		  "0,0,false total|1,,|2,,|3,20,", 20 },
	};
	for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
		AUTO_FREE(scratch) scratch = imported(cases[i].text, "");
		assert_rows(scratch, MACHINE_SQL, cases[i].machine);
		gfxreport(scratch, 0, "report --format json");
		assert_float_equal(number_at(scratch_json(scratch), "cpu.0.busy_pct.mean"), cases[i].mean, 0.001);
	}
}

TEST(a_process_is_never_added_to_its_threads)
{
#define THREADS \
	" PID TID USER PR NI[%CPU]S VIRT RES PCY CMD NAME\n" \
	" 70  70 u 20 0 30.0 S 4G 9M  fg app             app\n" \
	" 70  71 u 20 0 20.0 S 4G 9M     AsyncTask #1    app\n" \
	" 70  72 u 20 0  366 S 4G 9M  fg odd             app\n"
	AUTO_FREE(scratch) old = imported("Tasks: 3 total,\n" TOYBOX(100, 300) THREADS, "");
	gfxreport(old, 0, "report --format json");
	assert_true(number_at(scratch_json(old), "cpu.0.processes.0.core_pct") == 30);
	AUTO_FREE(scratch) recent = imported("Threads: 3 total,\n" TOYBOX(100, 300) THREADS, "");
	gfxreport(recent, 0, "report --format json");
	assert_true(number_at(scratch_json(recent), "cpu.0.processes.0.core_pct") == 50);
	assert_rows(recent, "SELECT name, printed_pct FROM task_samples WHERE mark = 'suspect' OR core_pct IS NULL",
		    "odd,366");
}

TEST(a_bugreport_lends_its_cores_to_cpuinfo_and_explains_the_difference)
{
	AUTO_FREE(scratch) scratch =
		imported("== dumpstate: 2026-03-10 14:05:01\nDUMP OF SERVICE CRITICAL cpuinfo:\n" BLOCK(6000, 1000)
				 TOTAL(15) "------ CPU INFO (top -b -n 1) ------\n" TOYBOX(200, 200)
					 TOYBOX_TITLE TOYBOX_ROW "------ OTHER (x) ------\n" TOYBOX_ROW,
			 "");
	assert_rows(scratch, "SELECT source, machine_pct FROM task_samples ORDER BY source", "cpuinfo,12.5|top,12.5");
	assert_contains(gfxreport(scratch, 0, "report"), "top says 50.0% busy");
}

TEST(rows_that_cannot_be_read_get_a_warning)
{
	AUTO_FREE(scratch) scratch = imported(TOYBOX(100, 300) "PID WHAT\n70 app\n71 other\n" TOYBOX(100, 300)
						      TOYBOX_TITLE TOYBOX_ROW "  71 u0_a7 20 0 4.",
					      "");
	assert_rows(scratch, "SELECT line FROM diagnostics WHERE severity = 'warning'", "3|8");
	assert_rows(scratch, "SELECT sample, pid FROM task_samples", "1,70");
}

TEST(cores_is_checked_and_can_be_given_later)
{
	AUTO_FREE(scratch) scratch = imported(BLOCK(6000, 1000) TOTAL(15), "");
	assert_contains(gfxreport(scratch, 0, "report"), "--cores N");
	gfxreport(scratch, 2, "import in --cores 2.5");
	gfxreport(scratch, 0, "import in --cores 2");
	assert_rows(scratch, "SELECT machine_pct FROM task_samples", "25");
}

RUN_TESTS(cmocka_unit_test(each_program_is_put_on_both_scales),
	  cmocka_unit_test(impossible_and_repeated_figures_stay_out_of_the_report),
	  cmocka_unit_test(a_process_is_never_added_to_its_threads),
	  cmocka_unit_test(a_bugreport_lends_its_cores_to_cpuinfo_and_explains_the_difference),
	  cmocka_unit_test(rows_that_cannot_be_read_get_a_warning),
	  cmocka_unit_test(cores_is_checked_and_can_be_given_later))
