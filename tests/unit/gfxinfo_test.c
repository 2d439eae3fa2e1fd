/* Small synthetic dumps, in the shapes that each Android release prints. */
#include "tests/support/harness.h"

#include "analyzer/base/number.h"

#define TITLE "Applications Graphics Acceleration Info:\nUptime: 9000 Realtime: 12000\n"
#define PROCESS "** Graphics info for pid 42 [com.example.app:ui] **\n"
#define WINDOW "\tcom.example.app/.Main/android.view.ViewRootImpl@abc (visibility=0)\n"
#define CAUSES \
	"Number Missed Vsync: 1\nNumber High input latency: 0\nNumber Slow UI thread: 1\n" \
	"Number Slow bitmap uploads: 0\nNumber Slow issue draw commands: 0\n"
#define ANDROID_6_SUMMARY \
	"Stats since: 1000000000ns\nTotal frames rendered: 2\nJanky frames: 1 (50.00%)\n" \
	"90th percentile: 30ms\n95th percentile: 30ms\n99th percentile: 30ms\n" CAUSES
#define MARKER "---PROFILEDATA---\n"
/* In no release's order, and with a vendor's column. */
#define HEADER \
	"Flags,Vendor,IntendedVsync,Vsync,HandleInputStart,SyncQueued,SyncStart,IssueDrawCommandsStart," \
	"FrameCompleted,SwapBuffers,\n"
#define FAST_ROW "0,7,2000000000,2000000000,2000000000,2002000000,2002000000,2003000000,2005000000,2004000000,\n"
#define SLOW_ROW "0,7,3000000000,3001000000,3001000000,3027000000,3027000000,3028000000,3030000000,3029000000,\n"

static struct scratch *imported(const char *dump, int status)
{
	struct scratch *scratch = scratch_new();
	scratch_write(scratch, "in/dump.txt", span_of(dump));
	gfxreport(scratch, status, "import in");
	return scratch;
}

TEST(columns_are_found_by_name)
{
	AUTO_FREE(scratch) scratch = imported(MARKER HEADER FAST_ROW SLOW_ROW MARKER, 0);
	assert_string_equal(gfxreport(scratch, 0,
				      "query --format csv 'SELECT line, start_ns, duration_ns, janky, swap_buffers, "
				      "package FROM frames'"),
			    "line,start_ns,duration_ns,janky,swap_buffers,package\n"
			    "3,2000000000,5000000,0,2004000000,\n"
			    "4,3000000000,30000000,1,3029000000,\n");
	gfxreport(scratch, 0, "report --format json");
	assert_string_equal(text_at(scratch_json(scratch), "apps.0.basis"), "frames");
	assert_string_equal(text_at(scratch_json(scratch), "apps.0.rows.interval_from"), "assumed");
	assert_true(json_is_null(json_at(scratch_json(scratch), "apps.0.rows.coverage")));
}

TEST(android_6_repeats_its_summary_under_each_window)
{
	AUTO_FREE(scratch) scratch =
		imported(TITLE PROCESS ANDROID_6_SUMMARY
			 "Profile data in ms:\n" WINDOW ANDROID_6_SUMMARY MARKER HEADER FAST_ROW SLOW_ROW MARKER
			 "View hierarchy:\n" WINDOW,
			 0);
	assert_int_equal(query_integer(scratch, "SELECT count(*) FROM summaries"), 2);
	gfxreport(scratch, 0, "report --format json");
	json_t *app = json_at(scratch_json(scratch), "apps.0");
	assert_string_equal(text_at(app, "package"), "com.example.app");
	assert_int_equal(integer_at(app, "total_frames"), 2);
	assert_int_equal(integer_at(app, "p90_ms"), 30);
	assert_true(json_is_null(json_at(app, "p50_ms")));
	gfxreport(scratch, 0, "replay --format json");
	assert_string_equal(text_at(scratch_json(scratch), "replays.0.verdict"), "unchecked");
	assert_string_equal(text_at(scratch_json(scratch), "replays.1.scope"), "process");
	assert_string_equal(text_at(scratch_json(scratch), "replays.1.model"), "android-6");
	assert_string_equal(text_at(scratch_json(scratch), "replays.1.verdict"), "match");
}

TEST(an_android_6_period_outlives_its_pid)
{
	AUTO_FREE(scratch) scratch = imported(TITLE PROCESS ANDROID_6_SUMMARY TITLE
					      "** Graphics info for pid 43 [com.example.app:ui] **\n" ANDROID_6_SUMMARY,
					      0);
	assert_int_equal(query_integer(scratch, "SELECT sum(total_frames) FROM summaries WHERE NOT superseded"), 2);
	gfxreport(scratch, 0, "report --format json");
	assert_int_equal(integer_at(scratch_json(scratch), "apps.0.total_frames"), 2);
}

TEST(stage_tables_are_the_rows_of_android_4)
{
	AUTO_FREE(scratch) scratch =
		imported(TITLE PROCESS "Profile data in ms:\n\tcom.example.app/.Main/android.view.ViewRootImpl@abc\n"
				       "\tDraw\tProcess\tExecute\n\t1.50\t2.25\t0.25\n\t1,50\t2,25\t0,25\n"
				       "\t12.00\t4.00\t1.00\n\nView hierarchy:\n",
			 0);
	assert_int_equal(query_integer(scratch, "SELECT sum(duration_ns) FROM frames WHERE source = 'stage-table'"),
			 25 * NS_PER_MS);
	const char *report = gfxreport(scratch, 0, "report");
	assert_contains(report, "33.33% janky: 1 of 3 frames");
	assert_contains(report, "caps each stage at 50 ms");
}

TEST(a_damaged_row_is_named_and_the_rest_are_kept)
{
	AUTO_FREE(scratch) scratch = imported(MARKER HEADER FAST_ROW "0,7,x1,2,\n0,7,1,\n" SLOW_ROW MARKER, 0);
	assert_contains(scratch->err, "dump.txt:4: skipped a row: expected a number in column 3, found \"x1\"");
	assert_contains(scratch->err, "dump.txt:5: skipped a row: expected 10 columns");
	assert_int_equal(query_integer(scratch, "SELECT count(*) FROM frames"), 2);
	gfxreport(scratch, 2, "import in --strict --db strict.db");
}

TEST(answers_without_data_say_what_to_capture)
{
	static const char *const cases[][2] = {
		{ "No process found for: com.example.app\n", "adb shell pm list packages" },
		{ TITLE PROCESS "Failure while dumping the app: ProcessRecord{1}\n",
		  "com.example.app:ui did not answer" },
		{ TITLE PROCESS "Profile data in ms:\n" WINDOW "View hierarchy:\n",
		  "dumpsys gfxinfo PACKAGE framestats" },
		{ "shopping list\n", "not a capture" },
	};
	for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
		AUTO_FREE(scratch) scratch = imported(cases[i][0], 3);
		assert_contains(scratch->err, cases[i][1]);
		gfxreport(scratch, 2, "runs");
		assert_contains(scratch->err, "there is no database");
	}
}

#define ABSENT(app) "No process found for: " app "\n"
#define FROZEN PROCESS "Failure while dumping the app: ProcessRecord{1}\n"

TEST(a_refusal_that_polls_repeat_is_said_once_for_each_app)
{
	AUTO_FREE(scratch) scratch = imported(ABSENT("a.b") ABSENT("c.d") ABSENT("a.b") FROZEN FROZEN ABSENT("a.b"), 3);
	assert_contains(scratch->err, "dump.txt:1: \"No process found for: a.b\" (3 times, first here).");
	assert_contains(scratch->err, "dump.txt:2: \"No process found for: c.d\".");
	assert_contains(scratch->err, "dump.txt:5: com.example.app:ui did not answer the dump (2 times");
	assert_null(strstr(scratch->err, "dump.txt:3"));

	g_autoptr(GString) polls = g_string_new(MARKER HEADER FAST_ROW MARKER);
	for (int i = 0; i < 500; i++)
		g_string_append_printf(polls, ABSENT("app.n%d"), i / 2);
	AUTO_FREE(scratch) many = imported(polls->str, 0);
	assert_int_equal(query_integer(many, "SELECT count(*) FROM diagnostics WHERE message LIKE '%(2 times%'"), 250);
}

TEST(no_frames_is_not_4950_ms)
{
	AUTO_FREE(scratch) scratch = imported(
		TITLE PROCESS "Stats since: 1000000000ns\nTotal frames rendered: 0\nJanky frames: 0 (-nan%)\n"
			      "50th percentile: 4950ms\n90th percentile: 4950ms\n" CAUSES "HISTOGRAM: 5ms=0 4950ms=0\n",
		0);
	assert_int_equal(query_integer(scratch, "SELECT p90_ms FROM summaries"), 4950);
	assert_contains(gfxreport(scratch, 0, "report"), "n/a: the phone counted no frames in 8.0 s");
	assert_contains(scratch->out, "SurfaceFlinger --latency");
	gfxreport(scratch, 0, "report --format json");
	assert_true(json_is_null(json_at(scratch_json(scratch), "apps.0.p90_ms")));
	assert_true(json_is_null(json_at(scratch_json(scratch), "apps.0.janky_pct")));
}

TEST(a_report_warns_where_a_figure_would_mislead)
{
	static const char *const cases[][2] = {
		{ "Thermal Status: 0\n" TITLE PROCESS ANDROID_6_SUMMARY "Thermal Status: 3\n", "hot-device" },
		{ "Thermal Status: 0\nDebuggable: com.example.app\n" TITLE PROCESS ANDROID_6_SUMMARY, "debuggable" },
		{ "Uptime: 36001000 Realtime: 36001000\n" PROCESS ANDROID_6_SUMMARY, "long-span" },
		{ "Uptime: 61000 Realtime: 61000\n" PROCESS ANDROID_6_SUMMARY, "few-frames" },
		{ "Build fingerprint: 'x/sdk_gphone_x86/generic_x86:6.0/A/1:user/keys'\n" TITLE PROCESS
			  ANDROID_6_SUMMARY,
		  "emulator" },
		{ TITLE PROCESS "Stats since: 500000000ns\nTotal frames rendered: 2\n" WINDOW
				"Window: w\n" ANDROID_6_SUMMARY,
		  "startup" },
		{ TITLE PROCESS
		  "Stats since: 1ns\nTotal frames rendered: 2\nHISTOGRAM: 5ms=1 900ms=1 4950ms=0\n" WINDOW MARKER HEADER
			  FAST_ROW MARKER,
		  "slower-than-rows" },
		{ TITLE PROCESS ANDROID_6_SUMMARY
		  "Uptime: 9500 Realtime: 12500\n" PROCESS
		  "Stats since: 1000000000ns\nTotal frames rendered: 1\nJanky frames: 0\n90th percentile: 7ms\n" CAUSES,
		  "total-fell" },
	};
	for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
		AUTO_FREE(scratch) scratch = imported(cases[i][0], 0);
		gfxreport(scratch, 0, "report --format json");
		assert_string_equal(text_at(scratch_json(scratch), "apps.0.cautions.0.key"), cases[i][1]);
	}
}

#define ENTRY(end, frames) \
	"\nPackage: com.example.app\nVersion: 3\nStats since: 1700000000000ns\nStats end: 17000000" end "000ns\n" \
	"Total frames rendered: " frames "\nJanky frames: 1 (1.00%)\n" CAUSES "HISTOGRAM: 5ms=" frames " 4950ms=0\n"

TEST(a_later_graphicsstats_entry_replaces_an_earlier_one)
{
	AUTO_FREE(scratch) scratch = imported(ENTRY("20", "70") ENTRY("10", "50"), 0);
	gfxreport(scratch, 0, "report --format json");
	assert_int_equal(integer_at(scratch_json(scratch), "apps.0.total_frames"), 70);
	assert_int_equal(json_array_size(json_at(scratch_json(scratch), "apps.0.cautions")), 0);

	scratch_write(scratch, "in/after-reboot.txt", span_of(ENTRY("30", "60")));
	gfxreport(scratch, 0, "report in --format json");
	assert_int_equal(integer_at(scratch_json(scratch), "apps.0.total_frames"), 60);
	assert_string_equal(text_at(scratch_json(scratch), "apps.0.cautions.0.key"), "total-fell");
}

TEST(live_processes_each_include_the_saved_file_once)
{
	AUTO_FREE(scratch) scratch = imported(ENTRY("10", "50"), 0);
	gfxreport(scratch, 0, "export --graphicsstats both");
	scratch_write(scratch, "both/live.txt", span_of(ENTRY("20", "70") ENTRY("20", "55")));
	gfxreport(scratch, 0, "report both/live.txt --format json");
	assert_int_equal(integer_at(scratch_json(scratch), "apps.0.total_frames"), 70);
	assert_string_equal(text_at(scratch_json(scratch), "apps.0.cautions.0.key"), "shared-file");
	gfxreport(scratch, 0, "report both --format json");
	assert_int_equal(integer_at(scratch_json(scratch), "apps.0.total_frames"), 50 + 20 + 5);
}

#define PERIOD(since, frames, buckets) \
	TITLE PROCESS "Stats since: " since "ns\nTotal frames rendered: " frames "\nHISTOGRAM: " buckets " 4950ms=0\n"

TEST(a_falling_bucket_shows_that_dumps_are_not_of_one_period)
{
	AUTO_FREE(scratch) scratch = imported(PERIOD("1000", "10", "5ms=10"), 0);
	scratch_write(scratch, "in/other-phone.txt", span_of(PERIOD("1000", "12", "5ms=2 6ms=10")));
	gfxreport(scratch, 0, "report in --format json");
	assert_int_equal(integer_at(scratch_json(scratch), "apps.0.total_frames"), 22);
	assert_int_equal(integer_at(scratch_json(scratch), "apps.0.histogram.5"), 12);
	assert_string_equal(text_at(scratch_json(scratch), "apps.0.cautions.0.key"), "total-fell");
}

TEST(processes_that_run_at_once_span_their_time_once)
{
	AUTO_FREE(scratch) scratch = imported(TITLE PROCESS ANDROID_6_SUMMARY
					      "** Graphics info for pid 7 [com.example.app] **\n" ANDROID_6_SUMMARY,
					      0);
	gfxreport(scratch, 0, "report --format json");
	assert_int_equal(integer_at(scratch_json(scratch), "apps.0.total_frames"), 4);
	assert_int_equal(integer_at(scratch_json(scratch), "apps.0.span_ns"), 8 * NS_PER_S);
}

TEST(an_entry_is_not_given_another_files_device)
{
	AUTO_FREE(scratch) scratch = imported("ro.product.model=Alpha\n" TITLE PROCESS ANDROID_6_SUMMARY, 0);
	scratch_write(scratch, "in/other.txt", span_of("ro.product.model=Beta\n" ENTRY("10", "50")));
	assert_contains(gfxreport(scratch, 0, "report in --source graphicsstats"), "Beta");
	assert_contains(gfxreport(scratch, 0, "report in --source gfxinfo"), "Alpha");
}

TEST(the_devices_merge_shifts_and_loses_slow_buckets_only_on_request)
{
	AUTO_FREE(scratch) scratch =
		imported(PERIOD("2000", "12", "5ms=10 200ms=2") PERIOD("1000", "32000000", "5ms=32000000"), 0);
	gfxreport(scratch, 0, "report --format json");
	assert_int_equal(integer_at(scratch_json(scratch), "apps.0.total_frames"), 32000012);
	assert_int_equal(integer_at(scratch_json(scratch), "apps.0.histogram.200"), 2);
	gfxreport(scratch, 0, "report --format json --merge device");
	assert_int_equal(integer_at(scratch_json(scratch), "apps.0.total_frames"), 2000012);
	assert_null(json_at(scratch_json(scratch), "apps.0.histogram.200"));
}

RUN_TESTS(cmocka_unit_test(columns_are_found_by_name),
	  cmocka_unit_test(android_6_repeats_its_summary_under_each_window),
	  cmocka_unit_test(an_android_6_period_outlives_its_pid),
	  cmocka_unit_test(stage_tables_are_the_rows_of_android_4),
	  cmocka_unit_test(a_damaged_row_is_named_and_the_rest_are_kept),
	  cmocka_unit_test(answers_without_data_say_what_to_capture),
	  cmocka_unit_test(a_refusal_that_polls_repeat_is_said_once_for_each_app),
	  cmocka_unit_test(no_frames_is_not_4950_ms), cmocka_unit_test(a_report_warns_where_a_figure_would_mislead),
	  cmocka_unit_test(a_later_graphicsstats_entry_replaces_an_earlier_one),
	  cmocka_unit_test(live_processes_each_include_the_saved_file_once),
	  cmocka_unit_test(a_falling_bucket_shows_that_dumps_are_not_of_one_period),
	  cmocka_unit_test(processes_that_run_at_once_span_their_time_once),
	  cmocka_unit_test(an_entry_is_not_given_another_files_device),
	  cmocka_unit_test(the_devices_merge_shifts_and_loses_slow_buckets_only_on_request))
