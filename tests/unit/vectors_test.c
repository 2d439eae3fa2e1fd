/* This project's arithmetic against the results of Android's own code; see tests/data/README.md. */
#include "tests/support/harness.h"

#include "analyzer/base/pack.h"
#include "analyzer/base/phrase.h"
#include "analyzer/rules/jank/device_math.h"
#include "reports/export/graphicsstats_file.h"

static json_t *load_vectors(const char *name)
{
	g_autofree char *path = g_strconcat("tests/data/", name, NULL);
	g_autofree char *text = read_source_file(path);
	json_t *vectors = json_loads(text, 0, NULL);
	assert_non_null(vectors);
	return vectors;
}

static struct histogram histogram_of(json_t *object, enum histogram_kind kind)
{
	struct histogram histogram = { .known = json_is_object(object) };
	for (void *entry = json_object_iter(object); entry; entry = json_object_iter_next(object, entry)) {
		int bucket = bucket_of_label(kind, g_ascii_strtoll(json_object_iter_key(entry), NULL, 10));
		assert_true(bucket >= 0);
		histogram.frames[bucket] = json_integer_value(json_object_iter_value(entry));
	}
	return histogram;
}

static struct profile profile_of(json_t *object)
{
	struct profile profile;
	profile_init(&profile);
	for (int i = 0; i < COUNTER_COUNT; i++)
		if (json_object_get(object, counter_infos[i].key))
			profile.counters[i] = integer_at(object, counter_infos[i].key);
	for (enum histogram_kind kind = HISTOGRAM_FRAME; kind <= HISTOGRAM_GPU; kind++)
		profile.histograms[kind] = histogram_of(json_object_get(object, bucket_scales[kind].key), kind);
	return profile;
}

static int64_t take_cell(struct span *row)
{
	int64_t value = UNKNOWN;
	span_to_i64(span_take_field(row, ','), &value);
	return value;
}

TEST(each_duration_lands_in_the_devices_bucket)
{
	g_autofree char *text = read_source_file("tests/data/buckets.csv");
	struct span rows = span_of(text);
	int count = 0;
	for (span_take_field(&rows, '\n'); rows.size; count++) {
		struct span row = span_take_field(&rows, '\n');
		int64_t duration_ns = take_cell(&row);
		assert_int_equal(frame_bucket_of(duration_ns), take_cell(&row));
		assert_int_equal(bucket_scales[HISTOGRAM_FRAME].label_ms(frame_bucket_of(duration_ns)),
				 take_cell(&row));
		assert_int_equal(gpu_bucket_of(duration_ns), take_cell(&row));
		assert_int_equal(bucket_scales[HISTOGRAM_GPU].label_ms(gpu_bucket_of(duration_ns)), take_cell(&row));
	}
	assert_true(count > 100);
}

TEST(each_bucket_has_the_devices_label_and_range)
{
	g_autofree char *text = read_source_file("tests/data/bucket-labels.csv");
	struct span rows = span_of(text);
	int count = 0;
	while (rows.size) {
		struct span row = span_take_field(&rows, '\n');
		struct span name = span_take_field(&row, ',');
		if (!span_equals(name, "cpu") && !span_equals(name, "gpu"))
			continue;
		const struct bucket_scale *scale =
			&bucket_scales[span_equals(name, "gpu") ? HISTOGRAM_GPU : HISTOGRAM_FRAME];
		int bucket = (int)take_cell(&row);
		assert_int_equal(scale->label_ms(bucket), take_cell(&row));
		assert_int_equal(scale->low_ms(bucket), take_cell(&row));
		assert_int_equal(bucket + 1 < scale->count ? scale->low_ms(bucket + 1) - 1 : UNKNOWN, take_cell(&row));
		count++;
	}
	assert_int_equal(count, FRAME_BUCKET_COUNT + GPU_BUCKET_COUNT);
}

TEST(percentiles_and_shares_are_the_printed_ones)
{
	json_auto_t *vectors = load_vectors("percentiles.json");
	json_t *cases = json_at(vectors, "cases");
	assert_true(json_array_size(cases) > 10);
	for (size_t i = 0; i < json_array_size(cases); i++) {
		struct profile profile = profile_of(json_array_get(cases, i));
		json_t *expected = json_at(json_array_get(cases, i), "expect");
		for (int p = 0; p < PERCENTILE_COUNT; p++) {
			const struct percentile_info *info = &percentile_infos[p];
			assert_int_equal(
				device_percentile_ms(&profile, HISTOGRAM_FRAME, MODEL_ANDROID_12, info->percent),
				integer_at(expected, info->key));
			assert_int_equal(device_percentile_ms(&profile, HISTOGRAM_GPU, MODEL_ANDROID_12, info->percent),
					 integer_at(expected, phrase_printf("gpu_%s", info->key).text));
		}
		if (profile.counters[COUNTER_TOTAL])
			assert_string_equal(phrase_printf("%.2f", device_janky_percent(profile.counters[COUNTER_JANKY],
										       profile.counters[COUNTER_TOTAL]))
						    .text,
					    text_at(expected, "janky_percent"));
	}
}

TEST(the_merge_in_memory_shifts_and_loses_what_the_device_does)
{
	json_auto_t *vectors = load_vectors("profile-data.json");
	json_t *merges = json_at(vectors, "merge");
	assert_true(json_array_size(merges) > 3);
	for (size_t i = 0; i < json_array_size(merges); i++) {
		json_t *one = json_array_get(merges, i);
		struct profile merged = profile_of(json_at(one, "dest"));
		struct profile source = profile_of(json_at(one, "source"));
		struct profile expected = profile_of(json_at(one, "expect"));
		device_merge(&merged, &source);
		if (!profile_equal(&merged, &expected))
			fail_msg("%s", text_at(one, "name"));
	}
}

static void write_hex(const struct scratch *scratch, const char *path, const char *hex)
{
	g_autoptr(GString) bytes = g_string_new(NULL);
	for (; hex[0] && hex[1]; hex += 2)
		g_string_append_c(bytes, (char)(g_ascii_xdigit_value(hex[0]) << 4 | g_ascii_xdigit_value(hex[1])));
	scratch_write(scratch, path, span_of_string(bytes));
}

/* The saved file and the buffer become two devices' files, which `export` merges by the same rule. */
static void check_saved_merge(json_t *one)
{
	AUTO_FREE(scratch) scratch = scratch_new();
	json_t *buffer = json_at(one, "buffer");
	struct daily_record record = { text_at(buffer, "package"),
				       integer_at(buffer, "version_code"),
				       integer_at(buffer, "stats_start"),
				       integer_at(buffer, "stats_end"),
				       1,
				       profile_of(buffer) };
	for (int i = 0; i < COUNTER_COUNT; i++)
		record.profile.counters[i] = known_or(record.profile.counters[i], 0);
	g_autoptr(GString) bytes = graphicsstats_file_bytes(&record);
	scratch_write(scratch, "in/buffer/total", span_of_string(bytes));
	if (json_is_string(json_at(one, "file_hex")))
		write_hex(scratch, "in/saved/total", text_at(one, "file_hex"));
	gfxreport(scratch, 0, "import in --layout '{device}'");
	gfxreport(scratch, 0, "export --graphicsstats out");
	gfxreport(scratch, 0, "report out --format json");

	json_t *app = json_at(scratch_json(scratch), "apps.0");
	struct profile merged = profile_of(json_at(one, "expect"));
	json_object_del(app, counter_infos[COUNTER_JANKY_LEGACY].key);
	json_object_del(app, counter_infos[COUNTER_MISSED_DEADLINE_LEGACY].key);
	struct profile reported = profile_of(app);
	if (!profile_equal(&reported, &merged))
		fail_msg("%s", text_at(one, "name"));
	assert_int_equal(integer_at(app, "start_unix_ms"), integer_at(one, "expect.stats_start"));
	assert_int_equal(integer_at(app, "end_unix_ms"), integer_at(one, "expect.stats_end"));
}

TEST(exported_files_are_merged_as_the_device_saves_them)
{
	json_auto_t *vectors = load_vectors("record.json");
	json_t *cases = json_at(vectors, "cases");
	int count = 0;
	for (size_t i = 0; i < json_array_size(cases); i++) {
		/* Where a device would abandon the merge and lose the frames, gfxreport keeps them and warns. */
		if (json_is_true(json_at(json_array_get(cases, i), "file_changed"))) {
			check_saved_merge(json_array_get(cases, i));
			count++;
		}
	}
	assert_int_equal(count, 8);
}

TEST(each_model_replays_the_frames_at_its_thresholds)
{
	for (enum jank_model model = MODEL_ANDROID_6; model < MODEL_COUNT; model++) {
		AUTO_FREE(scratch) scratch = scratch_new();
		json_auto_t *vector = load_vectors(phrase_printf("replay/%s-edge.expect.json", model_name(model)).text);
		g_autofree char *dump =
			read_source_file(phrase_printf("tests/data/replay/%s-edge.txt", model_name(model)).text);
		scratch_write(scratch, "dump.txt", span_of(dump));
		gfxreport(scratch, 0, "replay dump.txt --format json --model %s --refresh-hz %" PRId64,
			  model_name(model), integer_at(vector, "refresh_hz"));
		json_t *replays = json_at(scratch_json(scratch), "replays");
		json_t *checked = json_array_get(replays, json_array_size(replays) - 1);
		assert_string_equal(text_at(checked, "verdict"), "match");
		json_t *expected = json_at(vector, "replay");
		for (void *entry = json_object_iter(expected); entry; entry = json_object_iter_next(expected, entry))
			if (!json_equal(json_object_iter_value(entry),
					json_object_get(json_at(checked, "replay"), json_object_iter_key(entry))))
				fail_msg("%s: %s", model_name(model), json_object_iter_key(entry));
	}
}

RUN_TESTS(cmocka_unit_test(each_duration_lands_in_the_devices_bucket),
	  cmocka_unit_test(each_bucket_has_the_devices_label_and_range),
	  cmocka_unit_test(percentiles_and_shares_are_the_printed_ones),
	  cmocka_unit_test(the_merge_in_memory_shifts_and_loses_what_the_device_does),
	  cmocka_unit_test(exported_files_are_merged_as_the_device_saves_them),
	  cmocka_unit_test(each_model_replays_the_frames_at_its_thresholds))
