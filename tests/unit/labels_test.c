/* Runs, labels, layouts and selections, as a user meets them. */
#include "tests/support/harness.h"

#include "analyzer/base/pack.h"
#include "analyzer/base/phrase.h"
#include "analyzer/model/layout.h"
#include "tests/synth/phone.h"

/* Draws `frames` more, and saves a dump. */
static void poll_into(const struct scratch *scratch, const char *path, struct phone *phone, int64_t frames)
{
	g_autoptr(GString) dump = g_string_new(NULL);
	phone_draw(phone, frames);
	phone_dump(phone, DUMP_FRAMESTATS, dump);
	scratch_write(scratch, path, span_of_string(dump));
}

static void capture_into(const struct scratch *scratch, const char *path, int64_t frames)
{
	struct phone_setup setup = DEFAULT_PHONE;
	setup.pid = frames;
	AUTO_FREE(phone) phone = phone_new(&setup);
	poll_into(scratch, path, phone, frames);
}

TEST(layouts_take_labels_from_paths)
{
	static const char *const cases[][4] = {
		{ "{scenario}/{iteration}", "feed/3.txt", "feed", "3" },
		{ "{scenario}/{iteration}", "feed/3/polls/7.txt", "feed", "3" },
		{ "{scenario}/{iteration}", "feed/v1.2", "feed", "v1.2" },
		{ "{scenario}/{iteration}", "feed/3.txt.gz", "feed", "3" },
		{ "{scenario}/{iteration}.txt", "feed/3.txt", "feed", "3" },
		{ "P-02-{scenario}-framestats", "P-02-cold-start-framestats.txt", "cold-start", NULL },
		{ "{scenario}/*/run{iteration}", "a+b/any/run12.log", "a+b", "12" },
		{ "{scenario}/{iteration}", "feed.txt", NULL, NULL },
		{ "a.{scenario}", "axfeed/1.txt", NULL, NULL },
	};
	for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
		AUTO_FREE(layout) layout = layout_new(cases[i][0], NULL);
		struct labels labels = { 0 };
		bool fits = layout_apply(layout, cases[i][1], &labels);
		if (fits != (cases[i][2] != NULL) || g_strcmp0(labels.values[LABEL_SCENARIO], cases[i][2]) != 0 ||
		    g_strcmp0(labels.values[LABEL_ITERATION], cases[i][3]) != 0)
			fail_msg("%s on %s", cases[i][0], cases[i][1]);
	}
}

TEST(a_bad_layout_is_refused_and_a_misfit_is_listed)
{
	AUTO_FREE(scratch) scratch = scratch_new();
	capture_into(scratch, "in/feed/1.txt", 10);
	capture_into(scratch, "in/stray.txt", 20);
	static const char *const bad[][2] = { { "{scene}", "is not one of" },
					      { "{run}/{run}", "twice" },
					      { "{run", "has no }" },
					      { "*/x", "names no label" } };
	for (size_t i = 0; i < G_N_ELEMENTS(bad); i++) {
		gfxreport(scratch, 2, "import in --layout '%s'", bad[i][0]);
		assert_contains(scratch->err, bad[i][1]);
	}
	gfxreport(scratch, 0, "import in --layout '{scenario}/{iteration}'");
	assert_contains(scratch->err, "stray.txt: does not fit the layout");
	assert_int_equal(query_integer(scratch, "SELECT count(*) FROM frames WHERE scenario IS NULL"), 20);
}

TEST(a_settings_file_holds_options_and_the_command_line_wins)
{
	AUTO_FREE(scratch) scratch = scratch_new();
	capture_into(scratch, "in/feed.txt", 10);
	scratch_write(scratch, "in/gfxreport.ini", span_of("# comment\nrun = b7\ndevice = old\nlayout = {scenario}\n"));
	gfxreport(scratch, 0, "import in --device new");
	assert_string_equal(gfxreport(scratch, 0, "query --format csv 'SELECT run, device, scenario FROM files'"),
			    "run,device,scenario\nb7,new,feed\n");
	scratch_write(scratch, "in/gfxreport.ini", span_of("devise = x\n"));
	gfxreport(scratch, 2, "import in");
	assert_contains(scratch->err, "in/gfxreport.ini");
	assert_contains(scratch->err, "'devise'");
}

TEST(a_defaulted_run_name_from_another_path_is_refused)
{
	AUTO_FREE(scratch) scratch = scratch_new();
	capture_into(scratch, "b41/out/gfx.txt", 10);
	capture_into(scratch, "b42/out/gfx.txt", 20);
	gfxreport(scratch, 0, "import b41/out");
	assert_contains(scratch->err, "New run out");
	gfxreport(scratch, 0, "import b41/out/gfx.txt");
	assert_contains(scratch->err, "Adding to run out");
	gfxreport(scratch, 2, "import b42/out");
	assert_contains(scratch->err, "--run");
	gfxreport(scratch, 0, "import b42/out --run b42");
	assert_contains(gfxreport(scratch, 0, "report"), "of 20 frames");
	assert_contains(scratch->err, "using run b42");
	gfxreport(scratch, 0, "report b41/out b42/out --format json");
	assert_int_equal(json_array_size(json_at(scratch_json(scratch), "apps")), 2);
}

TEST(each_dump_adds_what_it_gained_under_its_own_labels)
{
	AUTO_FREE(scratch) scratch = scratch_new();
	AUTO_FREE(phone) phone = phone_new(&DEFAULT_PHONE);
	poll_into(scratch, "in/start.txt", phone, 30);
	poll_into(scratch, "in/feed.txt", phone, 50);
	gfxreport(scratch, 0, "import in --layout '{scenario}'");
	gfxreport(scratch, 0, "report --scenario 'f*' --format json");
	assert_int_equal(integer_at(scratch_json(scratch), "apps.0.total_frames"), 50);
	assert_int_equal(integer_at(scratch_json(scratch), "apps.0.rows.frames"), 50);
	gfxreport(scratch, 0, "report in --since-first-dump --format json");
	assert_int_equal(integer_at(scratch_json(scratch), "apps.0.total_frames"), 50);
	assert_int_equal(integer_at(scratch_json(scratch), "apps.0.rows.frames"), 50);
	gfxreport(scratch, 3, "report --scenario search");
	assert_contains(scratch->err, "feed, start");
}

TEST(with_paths_labels_only_select)
{
	AUTO_FREE(scratch) scratch = scratch_new();
	capture_into(scratch, "in/feed.txt", 10);
	capture_into(scratch, "in/search.txt", 20);
	for (enum label label = LABEL_DEVICE; label <= LABEL_ITERATION; label++) {
		gfxreport(scratch, 3, "report in --%s feed", label_name(label));
		assert_contains(scratch->err, "only selects here");
		gfxreport(scratch, 0, "report in --%s feed --layout '{%s}' --format json", label_name(label),
			  label_name(label));
		assert_int_equal(integer_at(scratch_json(scratch), "apps.0.total_frames"), 10);
	}
}

static void nameless_capture_into(const struct scratch *scratch, const char *path, int64_t frames)
{
	g_autoptr(GString) latency = g_string_new("16666667\n");
	for (int64_t present_ns = NS_PER_S; frames-- >= 0; present_ns += 16666667)
		g_string_append_printf(latency, "%" PRId64 "\t%" PRId64 "\t%" PRId64 "\n", present_ns - NS_PER_MS,
				       present_ns, present_ns - NS_PER_MS);
	scratch_write(scratch, path, span_of_string(latency));
}

TEST(a_selected_app_claims_only_the_captures_that_have_no_other)
{
	AUTO_FREE(scratch) scratch = scratch_new();
	nameless_capture_into(scratch, "in/maze.txt", 10);
	gfxreport(scratch, 0, "report in --package chess");
	gfxreport(scratch, 0, "report in --package maze --layout '{package}'");
	gfxreport(scratch, 3, "report in --package chess --layout '{package}'");
	scratch_write(scratch, "in/gfxreport.ini", span_of("package = maze\n"));
	gfxreport(scratch, 3, "report in --package chess");
}

TEST(unlabelled_tests_are_shown_by_file)
{
	AUTO_FREE(scratch) scratch = scratch_new();
	capture_into(scratch, "in/login.txt", 10);
	capture_into(scratch, "in/search.txt", 20);
	assert_contains(gfxreport(scratch, 0, "report in"), "search.txt 20");
	assert_contains(scratch->out, "--layout '{scenario}'");
}

TEST(a_replaced_file_adds_with_a_warning)
{
	AUTO_FREE(scratch) scratch = scratch_new();
	capture_into(scratch, "in/gfx.txt", 10);
	gfxreport(scratch, 0, "import in");
	capture_into(scratch, "in/gfx.txt", 20);
	gfxreport(scratch, 0, "import in --dry-run");
	assert_int_equal(query_integer(scratch, "SELECT count(*) FROM frames"), 10);
	gfxreport(scratch, 0, "import in");
	assert_contains(scratch->err, "gfx.txt: this file was replaced");
	assert_int_equal(query_integer(scratch, "SELECT count(*) FROM frames"), 30);
}

TEST(fifty_apps_are_ranked_and_the_small_ones_folded)
{
	AUTO_FREE(scratch) scratch = scratch_new();
	g_autoptr(GString) dump = g_string_new(NULL);
	for (int i = 0; i < 50; i++) {
		struct phrase package = phrase_printf("com.example.app%d", i);
		AUTO_FREE(phone) phone = phone_new(
			&(struct phone_setup){ 1, package.text, 14, 60, i, NS_PER_S, 0, 1, 1, i == 33 ? 0.9 : 0.02 });
		phone_draw(phone, i < 5 ? 0 : i < 15 ? 20 : 300);
		phone_dump(phone, DUMP_SUMMARY, dump);
	}
	scratch_write(scratch, "all.txt", span_of_string(dump));
	const char *report = gfxreport(scratch, 0, "report all.txt");
	assert_contains(report, "Commonest cause com.example.app33 ");
	assert_contains(report, "15 with less jank, 10 with under 100 frames, 5 that drew nothing");
	assert_contains(gfxreport(scratch, 0, "report all.txt --package com.example.app7"), "of 20 frames");
}

TEST(forget_removes_a_run_and_query_only_reads)
{
	AUTO_FREE(scratch) scratch = scratch_new();
	capture_into(scratch, "a/gfx.txt", 10);
	capture_into(scratch, "b/gfx.txt", 20);
	gfxreport(scratch, 0, "import a b");
	static const char *const writes[] = { "DELETE FROM run_records",  "ATTACH \"x.db\" AS x",
					      "PRAGMA user_version = 9",  "VACUUM INTO \"x.db\"",
					      "SELECT 1; DROP VIEW runs", "SELEC" };
	for (size_t i = 0; i < G_N_ELEMENTS(writes); i++)
		gfxreport(scratch, 2, "query '%s'", writes[i]);
	gfxreport(scratch, 3, "forget c");
	gfxreport(scratch, 0, "forget b");
	assert_int_equal(query_integer(scratch, "SELECT count(*) FROM frames"), 10);
	gfxreport(scratch, 0, "runs --format json");
	assert_int_equal(json_array_size(json_at(scratch_json(scratch), "runs")), 1);
	assert_contains(gfxreport(scratch, 0, "report"), "of 10 frames");
}

RUN_TESTS(cmocka_unit_test(layouts_take_labels_from_paths),
	  cmocka_unit_test(a_bad_layout_is_refused_and_a_misfit_is_listed),
	  cmocka_unit_test(a_settings_file_holds_options_and_the_command_line_wins),
	  cmocka_unit_test(a_defaulted_run_name_from_another_path_is_refused),
	  cmocka_unit_test(each_dump_adds_what_it_gained_under_its_own_labels),
	  cmocka_unit_test(with_paths_labels_only_select),
	  cmocka_unit_test(a_selected_app_claims_only_the_captures_that_have_no_other),
	  cmocka_unit_test(unlabelled_tests_are_shown_by_file), cmocka_unit_test(a_replaced_file_adds_with_a_warning),
	  cmocka_unit_test(fifty_apps_are_ranked_and_the_small_ones_folded),
	  cmocka_unit_test(forget_removes_a_run_and_query_only_reads))
