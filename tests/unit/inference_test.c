/* What no dump states: the refresh rate, the model and the dequeue forgiveness, and the verdicts that follow. */
#include "tests/support/harness.h"

#include "analyzer/base/pack.h"
#include "analyzer/base/phrase.h"
#include "analyzer/rules/jank/inference.h"
#include "tests/synth/phone.h"

static json_t *replay_of(struct scratch *scratch, const GString *dump, const char *options)
{
	scratch_write(scratch, "dump.txt", span_of_string(dump));
	gfxreport(scratch, 0, "replay dump.txt --format json %s", options);
	return json_at(scratch_json(scratch), "replays.0");
}

static GString *dump_of(int android, int refresh_hz, int64_t frames)
{
	struct phone_setup setup = DEFAULT_PHONE;
	setup.android = android;
	setup.refresh_hz = refresh_hz;
	setup.spike_rate = 0.1;
	AUTO_FREE(phone) phone = phone_new(&setup);
	phone_draw(phone, frames);
	GString *dump = g_string_new(NULL);
	phone_dump(phone, DUMP_FRAMESTATS, dump);
	return dump;
}

TEST(the_rate_comes_from_the_rows_or_their_spacing)
{
	static const int rates_hz[] = { 60, 90, 120, 144 };
	AUTO_FREE(scratch) scratch = scratch_new();
	for (size_t i = 0; i < 2 * G_N_ELEMENTS(rates_hz); i++) {
		g_autoptr(GString) dump = dump_of(i % 2 ? 10 : 14, rates_hz[i / 2], 100);
		json_t *replay = replay_of(scratch, dump, "");
		assert_int_equal(integer_at(replay, "interval_ns"), NS_PER_S / rates_hz[i / 2]);
		assert_string_equal(text_at(replay, "interval_from"), i % 2 ? "spacing" : "rows");
		assert_string_equal(text_at(replay, "verdict"), "match");
	}
}

TEST(a_measured_interval_reads_as_its_usual_rate)
{
	assert_int_equal(nominal_rate_hz(17100000), 60);
	assert_int_equal(nominal_rate_hz(8310000), 120);
	assert_int_equal(nominal_rate_hz(NS_PER_S / 24), 24);
}

TEST(a_wrong_rate_differs_and_a_given_one_is_not_refitted)
{
	AUTO_FREE(scratch) scratch = scratch_new();
	g_autoptr(GString) dump = dump_of(10, 120, 100);
	json_t *replay = replay_of(scratch, dump, "--refresh-hz 60");
	assert_string_equal(text_at(replay, "interval_from"), "given");
	assert_string_equal(text_at(replay, "verdict"), "differs");
	assert_contains(text_at(replay, "reason"), "against the device's");
	assert_contains(gfxreport(scratch, 0, "replay dump.txt --refresh-hz 60"), "dump.txt differs: janky frames");
}

TEST(options_given_to_replay_apply_once_and_given_to_import_are_kept)
{
	AUTO_FREE(scratch) scratch = scratch_new();
	g_autoptr(GString) dump = dump_of(10, 120, 100);
	scratch_write(scratch, "dump.txt", span_of_string(dump));
	gfxreport(scratch, 0, "import dump.txt");
	int64_t janky = query_integer(scratch, "SELECT sum(janky) FROM frames");
	assert_contains(gfxreport(scratch, 0, "replay --refresh-hz 30"), "30 Hz (given)");
	assert_int_equal(query_integer(scratch, "SELECT sum(janky) FROM frames"), janky);
	gfxreport(scratch, 0, "import dump.txt --refresh-hz 30");
	assert_true(query_integer(scratch, "SELECT sum(janky) FROM frames") < janky);
	assert_contains(gfxreport(scratch, 0, "replay"), "30 Hz (given)");
}

TEST(the_android_version_chooses_the_model_wherever_the_file_states_it)
{
	AUTO_FREE(scratch) scratch = scratch_new();
	g_autoptr(GString) dump = dump_of(14, 60, 20);
	assert_string_equal(text_at(replay_of(scratch, dump, ""), "model"), "android-14");
	json_t *replay = replay_of(scratch, g_string_append(dump, "[ro.build.version.sdk]: [33]\n"), "");
	assert_string_equal(text_at(replay, "model"), "android-12");
	assert_string_equal(text_at(replay, "model_from"), "build");
}

TEST(a_full_ring_covers_part_of_the_counters)
{
	AUTO_FREE(scratch) scratch = scratch_new();
	g_autoptr(GString) dump = dump_of(14, 60, 300);
	json_t *replay = replay_of(scratch, dump, "");
	assert_string_equal(text_at(replay, "verdict"), "partial");
	assert_contains(text_at(replay, "reason"), "no rows for 180 frames");
	assert_contains(gfxreport(scratch, 0, "replay dump.txt"), "at 60 Hz, poll at least every 2.0 s");
}

static json_t *replay_of_vector(struct scratch *scratch, const char *name, const char *options)
{
	g_autofree char *text = read_source_file(phrase_printf("tests/data/replay/%s.txt", name).text);
	g_autoptr(GString) dump = g_string_new(text);
	return replay_of(scratch, dump, options);
}

TEST(the_forgiveness_is_fitted_to_the_devices_counters)
{
	AUTO_FREE(scratch) scratch = scratch_new();
	assert_string_equal(text_at(replay_of_vector(scratch, "android-10-forgive", ""), "verdict"), "match");
	assert_string_equal(
		text_at(replay_of_vector(scratch, "android-10-forgive", "--dequeue-forgiveness-ns 0"), "verdict"),
		"differs");
}

TEST(a_device_that_counts_twice_is_explained_and_can_be_reproduced)
{
	AUTO_FREE(scratch) scratch = scratch_new();
	json_t *replay = replay_of_vector(scratch, "android-16-reported-twice", "");
	assert_contains(scratch->err, "counted twice");
	assert_int_equal(2 * integer_at(replay, "replay.total_frames"), integer_at(replay, "printed.total_frames"));
	assert_contains(text_at(replay, "reason"), "--reported-twice");
	assert_string_equal(
		text_at(replay_of_vector(scratch, "android-16-reported-twice", "--reported-twice"), "verdict"),
		"match");
}

TEST(a_pending_fence_counts_but_is_nobodys_slowest_frame)
{
	AUTO_FREE(scratch) scratch = scratch_new();
	assert_string_equal(text_at(replay_of_vector(scratch, "android-12-pending-fence", ""), "verdict"), "match");
	gfxreport(scratch, 0, "report dump.txt --format json");
	assert_true(number_at(scratch_json(scratch), "apps.0.rows.max_ms") < 60000);
}

RUN_TESTS(cmocka_unit_test(the_rate_comes_from_the_rows_or_their_spacing),
	  cmocka_unit_test(a_measured_interval_reads_as_its_usual_rate),
	  cmocka_unit_test(a_wrong_rate_differs_and_a_given_one_is_not_refitted),
	  cmocka_unit_test(options_given_to_replay_apply_once_and_given_to_import_are_kept),
	  cmocka_unit_test(the_android_version_chooses_the_model_wherever_the_file_states_it),
	  cmocka_unit_test(a_full_ring_covers_part_of_the_counters),
	  cmocka_unit_test(the_forgiveness_is_fitted_to_the_devices_counters),
	  cmocka_unit_test(a_device_that_counts_twice_is_explained_and_can_be_reproduced),
	  cmocka_unit_test(a_pending_fence_counts_but_is_nobodys_slowest_frame))
