/* Synthetic Perfetto traces, encoded here by field number so that a mistake in proto/trace.proto shows. */
#include "analyzer/base/number.h"
#include "tests/support/harness.h"
#include "tests/synth/protobuf.h"

#include <archive.h>
#include <archive_entry.h>

#define LAYER "TX - com.example.feed/com.example.feed.Main#4"
#define COUNTED "SELECT count(*) FROM frames WHERE counted"
#define BOOT_NS (900 * NS_PER_S)
#define ASLEEP_NS (600 * NS_PER_S)
#define VSYNC_NS (NS_PER_S / 120)

enum {
	APP_PID = 4321,
	JANK_NONE = 1,
	ON_TIME = 1,
};

static GString *trace_new(void)
{
	GString *monotonic = number(number(NULL, 1, 3), 2, BOOT_NS - ASLEEP_NS);
	GString *boot = number(number(NULL, 1, 6), 2, BOOT_NS);
	return nest(NULL, 1, nest(NULL, 6, nest(nest(NULL, 1, monotonic), 1, boot)));
}

static void add_event(GString *trace, int64_t time_ns, unsigned sort, GString *event)
{
	nest(trace, 1, number(number(nest(NULL, 76, nest(NULL, sort, event)), 8, time_ns), 10, 2));
}

static GString *surface(int64_t cookie, int64_t token)
{
	return text(number(number(number(number(NULL, 1, cookie), 2, token), 3, token + 5000), 4, APP_PID), 5, LAYER);
}

static void add_end(GString *trace, int64_t time_ns, int64_t cookie)
{
	add_event(trace, time_ns, 5, number(NULL, 1, cookie));
}

/* Takes 6 ms from 1 ms after its vsync, with its deadline at 10 ms and its present at 16 ms. */
static void add_frame(GString *trace, int64_t first_ns, int64_t token, int jank_type, int present_type)
{
	int64_t vsync_ns = first_ns + token * VSYNC_NS;
	add_event(trace, vsync_ns + NS_PER_MS, 4,
		  number(number(number(surface(3 * token, token), 6, present_type), 9, jank_type), 11, true));
	add_event(trace, vsync_ns, 3, surface(3 * token + 1, token));
	add_event(trace, vsync_ns, 2, number(number(number(NULL, 1, 3 * token + 2), 2, token + 5000), 3, 600));
	add_end(trace, vsync_ns + 16 * NS_PER_MS, 3 * token + 2);
	add_end(trace, vsync_ns + 10 * NS_PER_MS, 3 * token + 1);
	add_end(trace, vsync_ns + 7 * NS_PER_MS, 3 * token);
}

static GString *add_frames(GString *trace, int first, int end)
{
	trace = trace ?: g_string_new(NULL);
	for (int token = first; token < end; token++)
		add_frame(trace, BOOT_NS, token, JANK_NONE, ON_TIME);
	return trace;
}

static GString *zstd_compressed(GString *plain)
{
	size_t size = plain->len + 1024;
	GString *packed = g_string_set_size(g_string_new(NULL), size);
	struct archive *archive = archive_write_new();
	struct archive_entry *entry = archive_entry_new();
	archive_entry_set_filetype(entry, AE_IFREG);
	archive_write_add_filter_zstd(archive);
	archive_write_set_format_raw(archive);
	archive_write_open_memory(archive, packed->str, size, &size);
	archive_write_header(archive, entry);
	assert_int_equal(archive_write_data(archive, plain->str, plain->len), plain->len);
	assert_int_equal(archive_write_free(archive), ARCHIVE_OK);
	archive_entry_free(entry);
	g_string_free(plain, true);
	return g_string_truncate(packed, size);
}

static GString *zeros_packet(size_t size)
{
	GString *zeros = g_string_set_size(g_string_new(NULL), size);
	memset(zeros->str, 0, size);
	return nest(NULL, 1, nest(NULL, 999, zeros));
}

static void import_trace(struct scratch *scratch, int status, const char *path, GString *trace)
{
	scratch_write(scratch, path, span_of_string(trace));
	g_string_free(trace, true);
	gfxreport(scratch, status, "import %s", path);
}

TEST(jank_has_a_cause_and_a_blame)
{
	static const int jank_and_present[][2] = { { 1, 1 }, { 128, 2 },  { 64, 2 },   { 64 | 16, 2 }, { 8, 2 },
						   { 1, 4 }, { 1024, 4 }, { 2048, 2 }, { 256, 2 } };
	AUTO_FREE(scratch) scratch = scratch_new();
	GString *trace = trace_new();
	for (int i = 0; i < (int)G_N_ELEMENTS(jank_and_present); i++)
		add_frame(trace, BOOT_NS, i, jank_and_present[i][0], jank_and_present[i][1]);
	import_trace(scratch, 0, "trace", add_frames(trace, 20, 60));
	gfxreport(scratch, 0, "report --format json");
	json_t *app = json_at(scratch_json(scratch), "apps.0");
	assert_string_equal(text_at(app, "package"), "com.example.feed");
	assert_int_equal(integer_at(app, "janky_frames"), 6);
	assert_int_equal(integer_at(app, "timeline.app_janky_frames"), 3);
	assert_int_equal(integer_at(app, "timeline.system_janky_frames"), 1);
	assert_int_equal(integer_at(app, "timeline.dropped_frames"), 2);
	assert_int_equal(integer_at(app, "timeline.sf_cpu_deadline_missed"), 1);
	assert_int_equal(integer_at(app, "timeline.buffer_stuffing"), 1);
	assert_int_equal(integer_at(app, "rows.interval_ns"), VSYNC_NS);
	assert_contains(gfxreport(scratch, 0, "report"), "Blame: the app 3, the system 1, neither (dropped) 2");
}

static void assert_times_of_first_frame(struct scratch *scratch)
{
	assert_int_equal(query_integer(scratch, "SELECT start_ns FROM frames"), BOOT_NS - ASLEEP_NS + NS_PER_MS);
	assert_int_equal(query_integer(scratch, "SELECT trace_time_ns FROM frames"), BOOT_NS + NS_PER_MS);
	assert_int_equal(query_integer(scratch, "SELECT duration_ns FROM frames"), 6 * NS_PER_MS);
	assert_int_equal(query_integer(scratch, "SELECT overrun_ns FROM frames"), -3 * NS_PER_MS);
	assert_int_equal(query_integer(scratch, "SELECT display_present_time - start_ns FROM frames"), 15 * NS_PER_MS);
}

TEST(the_clocks_of_android_12_and_13_give_the_same_times)
{
	AUTO_FREE(scratch) android_13 = scratch_new();
	import_trace(android_13, 0, "trace", add_frames(trace_new(), 0, 1));
	assert_times_of_first_frame(android_13);

	AUTO_FREE(scratch) by_default = scratch_new();
	GString *trace = nest(trace_new(), 1, nest(number(NULL, 10, 2), 59, number(NULL, 58, 3)));
	add_frame(trace, BOOT_NS - ASLEEP_NS, 0, JANK_NONE, ON_TIME);
	import_trace(by_default, 0, "trace", trace);
	assert_times_of_first_frame(by_default);

	AUTO_FREE(scratch) by_packet = scratch_new();
	GString *start = number(number(nest(NULL, 76, nest(NULL, 4, surface(1, 1))), 8, 400 * NS_PER_S), 58, 3);
	import_trace(by_packet, 0, "trace", nest(trace_new(), 1, start));
	assert_int_equal(query_integer(by_packet, "SELECT trace_time_ns FROM frames"), 400 * NS_PER_S + ASLEEP_NS);
}

TEST(compressed_packets_and_overlapping_traces_count_once)
{
	AUTO_FREE(scratch) scratch = scratch_new();
	import_trace(scratch, 0, "a", nest(trace_new(), 1, nest(NULL, 50, deflated(add_frames(NULL, 0, 5000)))));
	assert_int_equal(query_integer(scratch, COUNTED), 5000);
	import_trace(scratch, 0, "b", add_frames(trace_new(), 4990, 5010));
	assert_int_equal(query_integer(scratch, COUNTED), 5010);
	GString *trace = nest(trace_new(), 1, nest(NULL, 133, zstd_compressed(add_frames(NULL, 4000, 9000))));
	import_trace(scratch, 0, "c", nest(trace, 1, nest(NULL, 133, zstd_compressed(add_frames(NULL, 9000, 9001)))));
	assert_int_equal(query_integer(scratch, COUNTED), 9001);
	assert_int_equal(query_integer(scratch, "SELECT count(*) FROM diagnostics WHERE severity = 'warning'"), 0);
}

TEST(names_may_follow_the_frames)
{
	AUTO_FREE(scratch) scratch = scratch_new();
	GString *trace =
		nest(trace_new(), 1, nest(NULL, 2, nest(NULL, 1, text(number(NULL, 1, APP_PID), 3, "zygote64"))));
	add_frames(trace, 0, 1);
	nest(trace, 1, nest(NULL, 2, nest(NULL, 1, text(number(NULL, 1, APP_PID), 3, "com.example.host:ui"))));
	nest(trace, 1, nest(NULL, 47, nest(NULL, 1, number(text(NULL, 1, "com.example.host"), 3, true))));
	nest(trace, 1, nest(NULL, 45, number(text(NULL, 2, "acme/tern/tern:14/X/1:user/release-keys"), 5, 34)));
	import_trace(scratch, 0, "trace", trace);
	assert_contains(scratch->err, "com.example.host is debuggable");
	assert_contains(gfxreport(scratch, 0, "report"), "This is a debuggable build");
	assert_int_equal(query_integer(scratch, COUNTED " AND package = 'com.example.host' AND process LIKE '%:ui'"),
			 1);
	assert_int_equal(query_integer(scratch, "SELECT android_sdk FROM files WHERE fingerprint LIKE 'acme/%'"), 34);
}

TEST(only_slices_with_a_proper_end_count)
{
	AUTO_FREE(scratch) scratch = scratch_new();
	GString *trace = trace_new();
	add_end(trace, BOOT_NS, 1);
	add_event(trace, BOOT_NS + 10, 4, surface(2, 2)); /* replaced by the next */
	add_event(trace, BOOT_NS + 20, 4, surface(2, 3));
	add_end(trace, BOOT_NS + 27, 2);
	add_event(trace, BOOT_NS + 30, 4, surface(3, 4));
	add_end(trace, BOOT_NS + 29, 3);
	add_event(trace, BOOT_NS + 40, 4, surface(4, 5));
	add_event(trace, -5, 4, surface(5, 6));
	add_event(trace, INT64_MAX - 5, 4, surface(6, 7));
	add_event(trace, BOOT_NS + 50, 4, number(NULL, 1, 7));
	nest(trace, 1, number(number(nest(NULL, 76, nest(NULL, 4, surface(8, 8))), 8, BOOT_NS), 98, 1));
	import_trace(scratch, 0, "trace", trace);
	assert_int_equal(query_integer(scratch, "SELECT count(*) FROM frames"), 3);
	assert_int_equal(query_integer(scratch, "SELECT sum(duration_ns) FROM frames WHERE counted"), 7);
}

TEST(a_cut_trace_keeps_what_came_before)
{
	for (size_t cut = 1; cut < 16; cut += 7) {
		AUTO_FREE(scratch) scratch = scratch_new();
		GString *trace = add_frames(trace_new(), 0, 10);
		import_trace(scratch, 0, "trace", g_string_truncate(trace, trace->len - cut));
		assert_contains(scratch->err, "cut off");
		assert_int_equal(query_integer(scratch, COUNTED), 9);
	}
}

TEST(unreadable_packets_are_named_and_skipped)
{
	AUTO_FREE(scratch) scratch = scratch_new();
	GString *trace = nest(nest(trace_new(), 1, text(NULL, 133, "not zstd")), 1, text(NULL, 50, "not zlib"));
	GString *bad_checksum = deflated(add_frames(NULL, 10, 20));
	bad_checksum->str[bad_checksum->len - 1] ^= 1;
	nest(trace, 1, nest(NULL, 50, bad_checksum));
	GString *cut = zstd_compressed(add_frames(NULL, 20, 5000));
	nest(trace, 1, nest(NULL, 133, g_string_truncate(cut, cut->len - 9)));
	nest(trace, 1, nest(NULL, 50, deflated(zeros_packet(65 << 20))));
	import_trace(scratch, 0, "trace", add_frames(trace, 0, 3));
	assert_contains(scratch->err, "skipped 4 packets");
	assert_int_equal(
		query_integer(scratch, "SELECT count(*) FROM diagnostics WHERE message LIKE '%1 packet%64 MiB%'"), 1);
	assert_int_equal(query_integer(scratch, COUNTED), 3);
}

TEST(compressed_packets_share_one_limit)
{
	AUTO_FREE(scratch) scratch = scratch_new();
	g_autoptr(GString) bomb = nest(NULL, 1, nest(NULL, 133, zstd_compressed(zeros_packet(30 << 20))));
	GString *trace = trace_new();
	for (int i = 0; i < 100; i++)
		g_string_append_len(trace, bomb->str, (gssize)bomb->len);
	import_trace(scratch, 0, "trace", add_frames(trace, 0, 3));
	assert_int_equal(
		query_integer(scratch, "SELECT count(*) FROM diagnostics WHERE message LIKE '%far more than%'"), 1);
	assert_int_equal(query_integer(scratch, COUNTED), 3);
}

static GString *add_core(GString *stats, int core, int64_t user_ms, int64_t idle_ms, int64_t iowait_ms)
{
	GString *times = number(number(NULL, 1, core), 2, user_ms * NS_PER_MS);
	return nest(stats, 3, number(number(times, 5, idle_ms * NS_PER_MS), 6, iowait_ms * NS_PER_MS));
}

static void add_stats(GString *trace, int64_t after_ms, GString *stats)
{
	nest(trace, 1, number(nest(NULL, 7, stats), 8, BOOT_NS + after_ms * NS_PER_MS));
}

TEST(cpu_counters_give_load_and_frequency)
{
	AUTO_FREE(scratch) scratch = scratch_new();
	GString *trace = trace_new();
	GString *packed_khz = g_string_new(NULL);
	pack_unsigned(packed_khz, 600000);
	pack_unsigned(packed_khz, 2400000);
	add_stats(trace, 0, add_core(add_core(NULL, 0, 5000, 9000, 0), 1, 7000, 7000, 0));
	add_stats(trace, 200, text(NULL, 1, "")); /* memory only */
	add_stats(trace, 500, number(number(NULL, 11, 300000), 11, 0));
	add_stats(trace, 1000, nest(add_core(add_core(NULL, 0, 5200, 9750, 50), 1, 7750, 7250, 0), 11, packed_khz));
	import_trace(scratch, 0, "trace", trace);
	assert_int_equal(
		query_integer(scratch, "SELECT count(*) FROM cpu_samples WHERE source = 'perfetto' AND core IS NULL"),
		3);
	assert_int_equal(
		query_integer(scratch, "SELECT CAST(max(busy_pct) AS INTEGER) FROM cpu_samples WHERE core = 0"), 25);
	assert_int_equal(
		query_integer(scratch, "SELECT CAST(max(busy_pct) AS INTEGER) FROM cpu_samples WHERE core IS NULL"),
		50);
	assert_int_equal(query_integer(scratch, "SELECT sum(freq_khz) FROM cpu_samples WHERE core = 0"), 900000);
	assert_int_equal(query_integer(scratch, "SELECT sum(freq_khz) FROM cpu_samples WHERE core = 1"), 2400000);
}

TEST(a_trace_without_frames_names_the_data_source)
{
	AUTO_FREE(scratch) scratch = scratch_new();
	import_trace(scratch, 3, "trace", trace_new());
	assert_contains(scratch->err, "android.surfaceflinger.frametimeline");
}

TEST(a_benchmark_and_its_trace_are_reported_side_by_side)
{
	AUTO_FREE(scratch) scratch = scratch_new();
	g_autoptr(GString) trace = add_frames(trace_new(), 0, 3);
	scratch_write(scratch, "out/scroll_iter000.perfetto-trace", span_of_string(trace));
	scratch_write(scratch, "out/results.json",
		      span_of("{\"benchmarks\": [{\"name\": \"scroll\", \"sampledMetrics\": {\"frameDurationCpuMs\": "
			      "{\"runs\": [[5, 5]]}}}]}"));
	gfxreport(scratch, 0, "report out --format json");
	assert_int_equal(json_array_size(json_at(scratch_json(scratch), "apps")), 2);
	assert_int_equal(integer_at(scratch_json(scratch), "apps.0.total_frames"), 3);
	assert_int_equal(integer_at(scratch_json(scratch), "apps.1.total_frames"), 2);
}

RUN_TESTS(cmocka_unit_test(jank_has_a_cause_and_a_blame),
	  cmocka_unit_test(the_clocks_of_android_12_and_13_give_the_same_times),
	  cmocka_unit_test(compressed_packets_and_overlapping_traces_count_once),
	  cmocka_unit_test(names_may_follow_the_frames), cmocka_unit_test(only_slices_with_a_proper_end_count),
	  cmocka_unit_test(a_cut_trace_keeps_what_came_before),
	  cmocka_unit_test(unreadable_packets_are_named_and_skipped),
	  cmocka_unit_test(compressed_packets_share_one_limit), cmocka_unit_test(cpu_counters_give_load_and_frequency),
	  cmocka_unit_test(a_trace_without_frames_names_the_data_source),
	  cmocka_unit_test(a_benchmark_and_its_trace_are_reported_side_by_side))
