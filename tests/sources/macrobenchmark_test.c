/* Macrobenchmark's JSON, from import to report. All values are invented. */
#include "tests/support/harness.h"

#define SCROLL \
	"{\"name\": \"scroll\", \"className\": \"a.Feed\", \"repeatIterations\": 9, \"sampledMetrics\": {" \
	"\"frameDurationCpuMs\": {\"runs\": [[4, 6.5, 3.0E1], [8, 2]]}," \
	"\"frameOverrunMs\": {\"runs\": [[-9, 0, 12.25], [1.0E-4, -3]]}}}"
#define STARTUP \
	"{\"name\": \"startup\", \"sampledMetrics\": {}," \
	" \"metrics\": {\"timeToInitialDisplayMs\": {\"runs\": [300, 280, 350, 290]}, \"gcCount\": {\"runs\": [2]}}}"

static struct scratch *scratch_with(const char *benchmarks)
{
	struct scratch *scratch = scratch_new();
	g_autofree char *json = g_strdup_printf("\xef\xbb\xbf{\"context\": {\"build\": {\"model\": \"Tern 2\", "
						"\"version\": {\"sdk\": 34}}}, \"benchmarks\": [%s]}",
						benchmarks);
	scratch_write(scratch, "results.json", span_of(json));
	return scratch;
}

TEST(frames_keep_their_test_iteration_and_overrun)
{
	AUTO_FREE(scratch) scratch = scratch_with(SCROLL);
	gfxreport(scratch, 0, "import results.json --strict --scenario nightly");
	gfxreport(scratch, 0, "import results.json --strict --scenario nightly");
	assert_int_equal(query_integer(scratch, "SELECT count(*) FROM frames WHERE scenario = 'nightly/scroll'"), 5);
	assert_int_equal(query_integer(scratch, "SELECT sum(duration_ns) FROM frames WHERE iteration = '0'"), 40500000);
	assert_int_equal(query_integer(scratch, "SELECT sum(overrun_ns) FROM frames WHERE janky"), 12250100);
	assert_int_equal(query_integer(scratch, "SELECT android_sdk FROM files"), 34);
	gfxreport(scratch, 0, "report --format json");
	assert_int_equal(integer_at(scratch_json(scratch), "apps.0.janky_frames"), 2);
	assert_float_equal(number_at(scratch_json(scratch), "apps.0.rows.p50_ms"), 6.5, 1e-9);
	assert_int_equal(integer_at(scratch_json(scratch), "apps.0.iterations.1.total_frames"), 2);
}

TEST(jank_is_unknown_without_overruns)
{
	AUTO_FREE(scratch) scratch =
		scratch_with("{\"name\": \"old\", \"sampledMetrics\": {\"frameDurationCpuMs\": {\"runs\": [[90]]}}}");
	gfxreport(scratch, 0, "import results.json");
	assert_int_equal(query_integer(scratch, "SELECT count(janky) FROM frames"), 0);
	gfxreport(scratch, 0, "report --format json");
	assert_true(json_is_null(json_at(scratch_json(scratch), "apps.0.janky_frames")));
}

TEST(a_benchmark_without_frames_reports_its_measurements)
{
	AUTO_FREE(scratch) scratch = scratch_with(STARTUP);
	gfxreport(scratch, 0, "report results.json --format json");
	json_t *series = json_at(scratch_json(scratch), "apps.0.measurements.1");
	assert_string_equal(text_at(series, "unit"), "ms");
	assert_float_equal(number_at(series, "median"), 295, 1e-9);
	assert_string_equal(text_at(series, "iterations.2.iteration"), "2");
	assert_float_equal(number_at(series, "iterations.2.value"), 350, 1e-9);
	assert_true(json_is_null(json_at(scratch_json(scratch), "apps.0.total_frames")));
	assert_contains(gfxreport(scratch, 0, "report results.json"), "timeToInitialDisplayMs");
}

TEST(tests_of_one_name_stay_apart_and_all_are_shown)
{
	AUTO_FREE(scratch) scratch = scratch_with(SCROLL "," SCROLL "," SCROLL "," SCROLL "," SCROLL "," STARTUP);
	const char *text = gfxreport(scratch, 0, "report results.json");
	assert_contains(text, "a.Feed.scroll#5");
	assert_contains(text, "gcCount");
}

TEST(two_files_of_one_test_get_a_caution)
{
	AUTO_FREE(scratch) scratch = scratch_with(STARTUP);
	scratch_write(scratch, "again.json", span_of("{\"benchmarks\": [" STARTUP "]}"));
	assert_contains(gfxreport(scratch, 0, "report . --format json"), "pooled-benchmarks");
	assert_null(
		strstr(gfxreport(scratch, 0, "report . --layout '{iteration}' --format json"), "pooled-benchmarks"));
}

TEST(bad_values_are_named_and_the_rest_is_kept)
{
	AUTO_FREE(scratch) scratch = scratch_with("{\"name\": \"odd\", \"sampledMetrics\": {"
						  "\"frameDurationCpuMs\": {\"runs\": [[5, -1, null, 1e300, 7]]},"
						  "\"frameOverrunMs\": {\"runs\": [[1]]}}}");
	gfxreport(scratch, 0, "import results.json");
	assert_contains(scratch->err, "skipped 3 values");
	assert_contains(scratch->err, "differ in length");
	assert_int_equal(query_integer(scratch, "SELECT count(*) FROM frames WHERE janky IS NULL"), 2);
}

TEST(damaged_and_oversized_files_are_refused)
{
	AUTO_FREE(scratch) cut = scratch_with("\n{\"name\": ");
	gfxreport(cut, 3, "import results.json");
	assert_contains(cut->err, "results.json:2");

	g_autoptr(GString) objects = g_string_new("{}");
	for (int i = 0; i < 700000; i++)
		g_string_append(objects, ",{}");
	AUTO_FREE(scratch) big = scratch_with(objects->str);
	gfxreport(big, 3, "import results.json");
	assert_contains(big->err, "192 MiB");
}

RUN_TESTS(cmocka_unit_test(frames_keep_their_test_iteration_and_overrun),
	  cmocka_unit_test(jank_is_unknown_without_overruns),
	  cmocka_unit_test(a_benchmark_without_frames_reports_its_measurements),
	  cmocka_unit_test(tests_of_one_name_stay_apart_and_all_are_shown),
	  cmocka_unit_test(two_files_of_one_test_get_a_caution),
	  cmocka_unit_test(bad_values_are_named_and_the_rest_is_kept),
	  cmocka_unit_test(damaged_and_oversized_files_are_refused))
