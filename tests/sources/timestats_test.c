/* `dumpsys SurfaceFlinger --timestats`, on synthetic dumps. */
#include "analyzer/rules/jank/histogram.h"
#include "tests/support/harness.h"

#define GAME "SurfaceView[com.example.game/com.example.game.Main](BLAST)#7"

static GString *dump_new(int start_s, int end_s)
{
	GString *text = g_string_new(NULL);
	g_string_printf(
		text,
		"SurfaceFlinger TimeStats:\nstatsStart = %d\nstatsEnd = %d\ntotalFrames = 9999\n"
		"presentToPresent histogram is as below:\n16ms=9999\n\n"
		"displayRefreshRate = 30 fps\nrenderRate = 30 fps\ntotalTimelineFrames = 77\njankyFrames = 77\n\n",
		start_s, end_s);
	return text;
}

/* A tenth of the judged frames are janky, and all but one of those are the app's fault. */
static void add_layer(GString *text, const char *name, int rate_hz, int frames, int judged)
{
	g_string_append_printf(text,
			       "displayRefreshRate = %d fps\nrenderRate = %d fps\nuid = 10123\nlayerName = %s\n"
			       "packageName = \ntotalFrames = %d\ndroppedFrames = 2\nJank payload for this layer:\n"
			       "totalTimelineFrames = %d\njankyFrames = %d\nsfLongGpuJankyFrames = %d\n"
			       "appUnattributedJankyFrames = %d\npresent2presentDelta histogram is as below:\n0ms=5\n"
			       "present2present histogram is as below:\n%dms=%d 1000ms=1\n\n",
			       rate_hz, rate_hz, name, frames, judged, judged / 10, judged ? 1 : 0,
			       judged ? judged / 10 - 1 : 0, 1000 / rate_hz, frames - 1);
}

static void write_dump(struct scratch *scratch, const char *path, GString *text)
{
	scratch_write(scratch, path, span_of(text->str));
	g_string_free(text, true);
}

static void write_two_dumps(struct scratch *scratch)
{
	GString *first = dump_new(1000, 1010);
	add_layer(first, GAME, 60, 100, 0);
	write_dump(scratch, "d/1.txt", first);
	GString *second = dump_new(1000, 1020);
	add_layer(second, GAME, 60, 300, 0);
	add_layer(second, GAME, 120, 50, 0);
	write_dump(scratch, "d/2.txt", second);
}

TEST(an_interval_goes_to_the_first_label_at_or_above_its_whole_ms)
{
	static const int cases[][2] = { { 0, 0 },        { 16999, 16 },    { 34999, 34 },     { 35000, 36 },
					{ 50999, 50 },   { 51000, 54 },    { 150999, 150 },   { 151000, 200 },
					{ 950999, 950 }, { 951000, 1000 }, { 99000000, 1000 } };
	for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
		assert_int_equal(bucket_scales[HISTOGRAM_PRESENT].label_ms(present_bucket_of(cases[i][0] * NS_PER_US)),
				 cases[i][1]);
}

TEST(dumps_of_one_collection_count_once_and_a_clear_starts_another)
{
	AUTO_FREE(scratch) scratch = scratch_new();
	write_two_dumps(scratch);
	GString *cleared = dump_new(2000, 2005);
	add_layer(cleared, GAME, 60, 20, 0);
	write_dump(scratch, "d/3.txt", cleared);
	gfxreport(scratch, 0, "import --strict d --layout '{iteration}'");
	assert_int_equal(query_integer(scratch, "SELECT sum(total_frames) FROM summaries WHERE NOT superseded"), 370);
	gfxreport(scratch, 0, "report --format json");
	json_t *app = json_at(scratch_json(scratch), "apps.0");
	assert_string_equal(text_at(app, "package"), "com.example.game");
	assert_int_equal(integer_at(app, "total_frames"), 370);
	assert_int_equal(integer_at(app, "iterations.1.total_frames"), 250);
	assert_int_equal(integer_at(app, "histogram.8"), 49);
	assert_int_equal(integer_at(app, "p50_ms"), 16);
	assert_int_equal(integer_at(app, "timeline.dropped_frames"), 6);
	assert_int_equal(integer_at(app, "histogram_rate.pauses"), 3);
	assert_float_equal(number_at(app, "histogram_rate.fps"), 367000 / (318 * 16.5F + 49 * 8.5F), 1e-3F);
	assert_true(json_is_null(json_at(app, "janky_frames")));
	assert_true(json_is_null(json_at(app, "timeline.app_janky_frames")));
	assert_contains(gfxreport(scratch, 0, "report"), "Jank not measured");
}

TEST(a_block_that_the_first_dump_lacks_is_all_new)
{
	AUTO_FREE(scratch) scratch = scratch_new();
	write_two_dumps(scratch);
	gfxreport(scratch, 0, "report d --since-first-dump --format json");
	assert_int_equal(integer_at(scratch_json(scratch), "apps.0.total_frames"), 250);
}

TEST(jank_is_a_share_of_the_judged_frames_and_system_layers_stay_apart)
{
	AUTO_FREE(scratch) scratch = scratch_new();
	GString *text = dump_new(1000, 1010);
	add_layer(text, GAME, 60, 400, 50);
	add_layer(text, "StatusBar#3", 60, 30, 30);
	write_dump(scratch, "dump.txt", text);
	gfxreport(scratch, 0, "import dump.txt --package com.example.game");
	gfxreport(scratch, 0, "report --format json");
	assert_float_equal(number_at(scratch_json(scratch), "apps.1.janky_pct"), 10, 1e-6);
	assert_string_equal(text_at(scratch_json(scratch), "apps.0.window_name"), "StatusBar#3");
	assert_true(json_is_null(json_at(scratch_json(scratch), "apps.0.package")));
	assert_contains(gfxreport(scratch, 0, "report"), "10.00% janky: 5 of 50 frames");
	assert_contains(scratch->out, "Blame: the app 4, the system 1");
}

TEST(a_fragment_of_android_9_is_read)
{
	AUTO_FREE(scratch) scratch = scratch_new();
	scratch_write(scratch, "part.txt",
		      span_of("layerName= com.example.video.Player#0\npackageName= com.example.video\nstatsStart= 500\n"
			      "statsEnd= 510\ntotalFrames= 240\npresent2present histogram is as below:\n42ms=240"));
	gfxreport(scratch, 0, "import --strict part.txt");
	assert_int_equal(
		query_integer(scratch, "SELECT start_unix_ms FROM summaries WHERE package = 'com.example.video'"),
		500000);
	assert_int_equal(query_integer(scratch, "SELECT frames FROM buckets WHERE kind = 'present' AND label_ms = 42"),
			 240);
}

TEST(cut_and_empty_dumps_say_what_is_missing)
{
	AUTO_FREE(scratch) scratch = scratch_new();
	GString *text = dump_new(1000, 1010);
	add_layer(text, GAME, 60, 400, 0);
	write_dump(scratch, "cut.txt", g_string_truncate(text, text->len - strlen("9 1000ms=1\n\n")));
	gfxreport(scratch, 0, "import cut.txt");
	assert_contains(scratch->err, "present2present");
	assert_contains(gfxreport(scratch, 0, "report"), "FPS n/a");
	write_dump(scratch, "empty.txt", dump_new(1000, 1010));
	gfxreport(scratch, 3, "import empty.txt");
	assert_contains(scratch->err, "-enable");
}

TEST(a_histogram_that_a_terminal_cut_short_gives_no_frame_rate)
{
	AUTO_FREE(scratch) scratch = scratch_new();
	scratch_write(scratch, "narrow.txt",
		      span_of("layerName = " GAME "\ntotalFrames = 240\npresent2present histogram is as below:\n"
			      "15ms=0 16ms=200 17ms=1\n"));
	gfxreport(scratch, 0, "import narrow.txt");
	assert_contains(scratch->err, "cut short");
	assert_contains(gfxreport(scratch, 0, "report"), "FPS n/a");
}

RUN_TESTS(cmocka_unit_test(an_interval_goes_to_the_first_label_at_or_above_its_whole_ms),
	  cmocka_unit_test(dumps_of_one_collection_count_once_and_a_clear_starts_another),
	  cmocka_unit_test(a_block_that_the_first_dump_lacks_is_all_new),
	  cmocka_unit_test(jank_is_a_share_of_the_judged_frames_and_system_layers_stay_apart),
	  cmocka_unit_test(a_fragment_of_android_9_is_read), cmocka_unit_test(cut_and_empty_dumps_say_what_is_missing),
	  cmocka_unit_test(a_histogram_that_a_terminal_cut_short_gives_no_frame_rate))
