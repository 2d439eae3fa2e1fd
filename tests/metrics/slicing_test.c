/* Grouping, ranges of time, the other formats and the exports, against what SQL finds in the samples. */
#include "tests/support/harness.h"

#include "analyzer/base/pack.h"
#include "tests/synth/phone.h"

#include <math.h>

static struct scratch *with_samples(const char *folder)
{
	struct scratch *scratch = scratch_new();
	g_autofree char *path = source_path(folder);
	g_autofree char *quoted = g_shell_quote(path);
	gfxreport(scratch, 0, "import %s", quoted);
	return scratch;
}

static size_t entry_count(struct scratch *scratch, const char *options)
{
	gfxreport(scratch, 0, "report --format json %s", options);
	return json_array_size(json_at(scratch_json(scratch), "apps"));
}

static size_t line_count(const char *text)
{
	size_t count = 0;
	for (; (text = strchr(text, '\n')); text++)
		count++;
	return count;
}

TEST(by_chooses_what_is_kept_apart)
{
	AUTO_FREE(scratch) scratch = with_samples("samples");
	assert_int_equal(entry_count(scratch, "--run 'build-*' --by run,iteration"), 10);
	assert_int_equal(entry_count(scratch, "--run 'build-*' --by scenario"), 1);
	assert_int_equal(integer_at(scratch_json(scratch), "apps.0.total_frames"), 3300);
	assert_int_equal(entry_count(scratch, "--by window --window '*Main*' --iteration 1 --iteration 2"), 1);
	assert_int_equal(integer_at(scratch_json(scratch), "apps.0.total_frames"), 660);
	assert_string_equal(text_at(scratch_json(scratch), "apps.0.window_name"),
			    "com.example.tide/com.example.tide.MainActivity");
	assert_int_equal(line_count(gfxreport(scratch, 0, "report --by iteration")), 1 + 5 + 1);
	gfxreport(scratch, 3, "report --run build-421");
	assert_contains(scratch->err, "Did you mean build-41");
	gfxreport(scratch, 3, "report --package tide");
	assert_contains(scratch->err, "Did you mean com.example.tide?");
	gfxreport(scratch, 3, "report --window MainActivity");
	assert_contains(scratch->err, "Did you mean com.example.tide/com.example.tide.MainActivity?");
	assert_int_equal(entry_count(scratch, "--source gfxinfo"), 1);
	gfxreport(scratch, 3, "report --source perfetto");
	assert_contains(scratch->err, "Known sources: gfxinfo");
	gfxreport(scratch, 2, "report --day 2026-3-10");
	gfxreport(scratch, 2, "reprot");
	assert_contains(scratch->err, "Did you mean report?");
	gfxreport(scratch, 2, "report --pakage=x");
	assert_contains(scratch->err, "Did you mean --package?");
	gfxreport(scratch, 2, "report --by senario");
	assert_contains(scratch->err, "Did you mean scenario?");
}

TEST(a_right_name_does_not_hide_a_wrong_one)
{
	AUTO_FREE(scratch) scratch = with_samples("samples");
	scratch_write(scratch, "budget.ini", span_of("[*]\njanky_pct = 50\n"));
	gfxreport(scratch, 0, "report --run build-411 --run build-421");
	assert_contains(scratch->err, "--run build-421 matches nothing");
	gfxreport(scratch, 0, "check --budget budget.ini --run build-411 --run build-412");
	gfxreport(scratch, 3, "check --budget budget.ini --run build-411 --run build-421");
	gfxreport(scratch, 3, "compare build-412 build-411 --scenario feed --scenario fead");
	assert_contains(scratch->err, "--scenario fead matches nothing. Known scenarios: feed. Did you mean feed?");
	gfxreport(scratch, 2, "compare build-412 build-411 --run field");
	gfxreport(scratch, 3, "forget build-411 build-421");
	assert_int_equal(query_integer(scratch, "SELECT count(*) FROM runs WHERE run = 'build-411'"), 1);
	g_autofree char *field = source_path("samples/field");
	gfxreport(scratch, 0, "import '%s'", field);
	gfxreport(scratch, 3, "report --run field --package '*courier' --day 2001-01-01");
	assert_contains(scratch->err, "--day 2001-01-01 matches nothing. Known days: 2026-");
	gfxreport(scratch, 3, "report --run field --version-code 9");
	assert_contains(scratch->err, "217, 218");
	gfxreport(scratch, 3, "report --run field --version-code 219");
	assert_null(strstr(scratch->err, "Did you"));
	gfxreport(scratch, 2, "compare version_code=217 version_code=218");
	assert_contains(scratch->err, "its keys are");
	gfxreport(scratch, 2, "report build-412");
	assert_contains(scratch->err, "write --run build-412");
}

TEST(cpu_data_does_not_hide_that_no_frames_match)
{
	AUTO_FREE(scratch) scratch = with_samples("samples/busy-phone");
	gfxreport(scratch, 3, "report --day 2026-03-10");
	gfxreport(scratch, 3, "report --window none");
	gfxreport(scratch, 0, "report --package surfaceflinger");
	assert_contains(scratch->err, "no frames match --package surfaceflinger");
}

TEST(a_range_of_time_does_not_move_a_stretch)
{
	AUTO_FREE(scratch) scratch = with_samples("samples/busy-phone");
	gfxreport(scratch, 0, "report --format json");
	double offset_ms = number_at(scratch_json(scratch), "app_cpu.0.stretches.0.offset_ms");
	assert_true(offset_ms > 2500);
	gfxreport(scratch, 0, "report --format json --from 2.5");
	assert_true(number_at(scratch_json(scratch), "app_cpu.0.stretches.0.offset_ms") == offset_ms);
}

static void write_dump(struct scratch *scratch, struct phone_setup setup, int frames, int64_t pause_ns)
{
	AUTO_FREE(phone) phone = phone_new(&setup);
	for (int i = 0; i < frames; i++) {
		phone_draw(phone, 1);
		phone_idle(phone, pause_ns);
	}
	g_autoptr(GString) dump = g_string_new(NULL);
	phone_dump(phone, DUMP_FRAMESTATS, dump);
	g_autofree char *path = g_strdup_printf("in/%" PRId64 ".txt", setup.pid);
	scratch_write(scratch, path, span_of_string(dump));
}

TEST(an_entry_has_the_plan_of_most_frames_and_says_that_its_dumps_are_uneven)
{
	AUTO_FREE(scratch) scratch = scratch_new();
	/* Pauses make the fewer frames take more bytes, and the dump of no frames knows every figure. */
	static const struct {
		int android;
		int frames;
		int64_t pause_ns;
	} dumps[] = { { 10, 30, 0 }, { 14, 0, 0 }, { 14, 29, 5 * NS_PER_S } };
	for (size_t i = 0; i < G_N_ELEMENTS(dumps); i++) {
		struct phone_setup setup = DEFAULT_PHONE;
		setup.android = dumps[i].android;
		setup.pid += (int64_t)i;
		setup.start_ns += (int64_t)i * 100 * NS_PER_S;
		write_dump(scratch, setup, dumps[i].frames, dumps[i].pause_ns);
	}
	assert_contains(gfxreport(scratch, 0, "report in --format json"), "uneven-dumps");
	assert_string_equal(text_at(scratch_json(scratch), "apps.0.rows.model"), "android-10");
}

TEST(pooled_runs_count_a_day_once)
{
	AUTO_FREE(scratch) scratch = with_samples("samples/field");
	assert_int_equal(entry_count(scratch, "--package '*courier' --by day"), 7);
	assert_int_equal(entry_count(scratch, "--version-code 218 --day '2026-03-1[0-4]' --by day"), 2);
	assert_int_equal(entry_count(scratch, "--package '*courier' --by version"), 2);
	int64_t frames = integer_at(scratch_json(scratch), "apps.0.total_frames");
	gfxreport(scratch, 0, "export --graphicsstats second-pull");
	gfxreport(scratch, 0, "import second-pull");
	assert_int_equal(entry_count(scratch, "--run '*' --package '*courier' --by version"), 2);
	assert_int_equal(integer_at(scratch_json(scratch), "apps.0.total_frames"), frames);
}

TEST(a_range_of_time_is_counted_from_each_iterations_first_row)
{
#define IN_RANGE \
	" FROM (SELECT *, start_ns - min(start_ns) OVER (PARTITION BY iteration) AS at_ns FROM frames)" \
	" WHERE at_ns >= 1.5e9 AND at_ns < 4e9"
	AUTO_FREE(scratch) scratch = with_samples("samples/build-412");
	int64_t frames = query_integer(scratch, "SELECT count(*)" IN_RANGE);
	int64_t janky_frames = query_integer(scratch, "SELECT sum(janky)" IN_RANGE);
	assert_int_equal(entry_count(scratch, "--from 1.5 --to 4"), 1);
	json_t *app = json_at(scratch_json(scratch), "apps.0");
	assert_string_equal(text_at(app, "basis"), "frames");
	assert_int_equal(integer_at(app, "total_frames"), frames);
	assert_int_equal(integer_at(app, "janky_frames"), janky_frames);
	assert_int_equal(integer_at(app, "rows.frames"), frames);
	gfxreport(scratch, 2, "report --from 4 --to 2");
	gfxreport(scratch, 3, "report --from 600 --scenario feed --iteration 1");
}

TEST(flagged_rows_count_unless_skipped)
{
	AUTO_FREE(scratch) scratch = scratch_new();
	AUTO_FREE(phone) phone = phone_new(&DEFAULT_PHONE);
	phone_draw(phone, 30);
	phone->ring[4].cells[CELL_FLAGS] = phone->ring[20].cells[CELL_FLAGS] = FLAG_RT_ANIMATION;
	g_autoptr(GString) dump = g_string_new(NULL);
	phone_dump(phone, DUMP_FRAMESTATS, dump);
	scratch_write(scratch, "gfx.txt", span_of_string(dump));
	entry_count(scratch, "gfx.txt");
	assert_int_equal(integer_at(scratch_json(scratch), "apps.0.rows.frames"), 30);
	entry_count(scratch, "gfx.txt --skip-flagged");
	assert_int_equal(integer_at(scratch_json(scratch), "apps.0.rows.frames"), 28);
	assert_int_equal(integer_at(scratch_json(scratch), "apps.0.total_frames"), 30);
}

TEST(detail_agrees_with_sql_in_every_format)
{
	AUTO_FREE(scratch) scratch = with_samples("samples/build-412");
	double slow_pct = (double)query_integer(scratch, "SELECT sum(duration_ns > 16e6) FROM frames") / 16.5;
	double layout_ms =
		(double)query_integer(scratch, "SELECT sum(draw_start - perform_traversals_start) FROM frames") /
		1650e6;
	entry_count(scratch, "--detail");
	json_t *app = json_at(scratch_json(scratch), "apps.0");
	assert_true(fabs(number_at(app, "metrics.vitals_slow_pct") - slow_pct) < 1e-6);
	assert_string_equal(text_at(app, "stages.3.name"), "layout");
	assert_true(fabs(number_at(app, "stages.3.mean_ms") - layout_ms) < 1e-5);
	assert_true(json_is_null(json_at(app, "metrics.play_slow_20_fps_pct")));
	assert_string_equal(text_at(app, "thin.0"), "low_01pct_fps");

	assert_contains(gfxreport(scratch, 0, "report --detail"), "5 bursts; by completion times");
	assert_contains(gfxreport(scratch, 0, "report --detail --format markdown"), "| PerfDog BigJank |");
	assert_contains(gfxreport(scratch, 0, "report --detail --format csv"), ",active_fps,");
	assert_contains(scratch->out, "\nbuild-412,,feed,,com.example.tide,,,,gfxinfo,device,1650,");
}

/* At 60 Hz: a minute at 15 FPS, then 20 s at 30 FPS in which every tenth interval is doubled. */
TEST(a_games_first_minute_is_left_out_of_plays_rule)
{
	g_autoptr(GString) polls = g_string_new(NULL);
	const int64_t period_ns = 16666667;
	int64_t presents_ns[1 + 900 + 540] = { 100 * NS_PER_S };
	for (size_t i = 1; i < G_N_ELEMENTS(presents_ns); i++)
		presents_ns[i] = presents_ns[i - 1] + (i <= 900 || i % 10 == 0 ? 4 : 2) * period_ns;
	for (size_t first = 0; first + 1 < G_N_ELEMENTS(presents_ns); first += 120) {
		g_string_append_printf(polls, "%" PRId64 "\n", period_ns);
		for (size_t i = first; i <= first + 120; i++)
			g_string_append_printf(polls, "%" PRId64 "\t%" PRId64 "\t%" PRId64 "\n",
					       presents_ns[i] - period_ns, presents_ns[i], presents_ns[i] - 9000000);
		g_string_append_c(polls, '\n');
	}
	AUTO_FREE(scratch) scratch = scratch_new();
	scratch_write(scratch, "latency.txt", span_of_string(polls));
	entry_count(scratch, "latency.txt --package game");
	json_t *metrics = json_at(scratch_json(scratch), "apps.0.metrics");
	assert_true(fabs(number_at(metrics, "under_20_fps_pct") - 100.0 * (900 + 54) / 1440) < 1e-6);
	assert_true(fabs(number_at(metrics, "play_slow_20_fps_pct") - 10) < 1e-6);
	assert_true(fabs(number_at(metrics, "play_slow_30_fps_pct") - 10) < 1e-6);
	assert_true(fabs(number_at(metrics, "active_fps") - 1440 / 79.8) < 1e-3);

	/* After that minute the median is two periods, and 54 intervals add two each: 1.8 s in 19.8 s. */
	entry_count(scratch, "latency.txt --package game --from 59.95");
	assert_true(fabs(number_at(scratch_json(scratch), "apps.0.metrics.hitch_ms_per_s") - 1800 / 19.8) < 1e-2);
	assert_contains(gfxreport(scratch, 0, "report latency.txt --package game"), "10.00% after the first minute");
}

TEST(tables_are_exported_with_their_labels)
{
	AUTO_FREE(scratch) scratch = with_samples("samples");
	assert_int_equal(line_count(gfxreport(scratch, 0, "export --frames - --iteration 2")), 1 + 330);
	assert_contains(scratch->out, "run,device,scenario,iteration,path,");
	assert_contains(scratch->out, "\nbuild-412,,feed,2,");
	int64_t summaries = query_integer(scratch, "SELECT count(*) FROM summaries");
	assert_int_equal(line_count(gfxreport(scratch, 0, "export --summaries - --format jsonl --run '*'")), summaries);
	gfxreport(scratch, 3, "export --measurements none.csv --frames out/frames.jsonl");
	g_autofree char *none = g_build_filename(scratch->path, "none.csv", NULL);
	g_autofree char *frames = g_build_filename(scratch->path, "out/frames.jsonl", NULL);
	assert_false(g_file_test(none, G_FILE_TEST_EXISTS));
	json_auto_t *first = json_load_file(frames, JSON_DISABLE_EOF_CHECK, NULL);
	assert_string_equal(text_at(first, "scenario"), "feed");
	gfxreport(scratch, 2, "export --frames /dev/full");
	gfxreport(scratch, 2, "export --frames gfxreport.db");
	assert_contains(scratch->err, "is a gfxreport database");
	scratch_write(scratch, "in/gfx.txt", span_of("\tDraw\tProcess\tExecute\n\t1.00\t2.00\t3.00\n"));
	gfxreport(scratch, 2, "export in --frames ./in/gfx.txt");
	assert_contains(scratch->err, "is one of the captures");
}

TEST(the_slices_of_a_trace_nest_on_each_thread)
{
	AUTO_FREE(scratch) scratch = with_samples("samples/build-412");
	int64_t janky_frames = query_integer(scratch, "SELECT sum(janky) FROM frames WHERE iteration = '1'");
	gfxreport(scratch, 0, "export --trace - --iteration 1");
	json_t *events = json_at(scratch_json(scratch), "traceEvents");
	double frame_ends_us[16] = { 0 };
	int frames = 0;
	for (size_t i = 0; i < json_array_size(events); i++) {
		json_t *event = json_array_get(events, i);
		if (strcmp(text_at(event, "ph"), "X") != 0)
			continue;
		double *frame_end_us = &frame_ends_us[integer_at(event, "tid") % 16];
		double end_us = number_at(event, "ts") + number_at(event, "dur");
		if (g_str_has_suffix(text_at(event, "name"), "frame")) {
			assert_true(number_at(event, "ts") >= *frame_end_us - 1e-4);
			*frame_end_us = end_us;
			frames++;
			janky_frames -= strcmp(text_at(event, "name"), "janky frame") == 0;
		}
		assert_true(end_us <= *frame_end_us + 1e-4);
	}
	assert_int_equal(frames, 330);
	assert_int_equal(janky_frames, 0);
}

RUN_TESTS(cmocka_unit_test(an_entry_has_the_plan_of_most_frames_and_says_that_its_dumps_are_uneven),
	  cmocka_unit_test(a_right_name_does_not_hide_a_wrong_one),
	  cmocka_unit_test(cpu_data_does_not_hide_that_no_frames_match),
	  cmocka_unit_test(a_range_of_time_does_not_move_a_stretch), cmocka_unit_test(by_chooses_what_is_kept_apart),
	  cmocka_unit_test(pooled_runs_count_a_day_once),
	  cmocka_unit_test(a_range_of_time_is_counted_from_each_iterations_first_row),
	  cmocka_unit_test(flagged_rows_count_unless_skipped), cmocka_unit_test(detail_agrees_with_sql_in_every_format),
	  cmocka_unit_test(a_games_first_minute_is_left_out_of_plays_rule),
	  cmocka_unit_test(tables_are_exported_with_their_labels),
	  cmocka_unit_test(the_slices_of_a_trace_nest_on_each_thread))
