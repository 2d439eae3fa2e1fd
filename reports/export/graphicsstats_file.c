#include "reports/export/graphicsstats_file.h"

#include "analyzer/base/names.h"
#include "analyzer/rules/reconcile/period.h"
#include "proto/graphicsstats_fields.h"

struct bucket_list {
	Stats__Bucket buckets[MAX_BUCKET_COUNT];
	Stats__Bucket *pointers[MAX_BUCKET_COUNT];
};

static size_t fill_buckets(struct bucket_list *list, const struct profile *profile, enum histogram_kind kind)
{
	int count = profile->histograms[kind].known ? bucket_scales[kind].count : 0;
	for (int i = 0; i < count; i++) {
		Stats__Bucket *bucket = &list->buckets[i];
		stats__bucket__init(bucket);
		bucket->has_label_ms = bucket->has_frames = true;
		bucket->label_ms = bucket_scales[kind].label_ms(i);
		bucket->frames = (int32_t)profile->histograms[kind].frames[i];
		list->pointers[i] = bucket;
	}
	return (size_t)count;
}

GString *graphicsstats_file_bytes(const struct daily_record *record)
{
	Stats__Counters counters = STATS__COUNTERS__INIT;
	for (enum counter counter = 0; counter < COUNTER_COUNT; counter++) {
		struct counter_field field;
		if (is_known(record->profile.counters[counter]) && find_counter_field(&counters, counter, &field)) {
			*field.is_present = true;
			*field.value = (int32_t)record->profile.counters[counter];
		}
	}
	Stats__Record message = STATS__RECORD__INIT;
	message.has_package_name = message.has_version_code = message.has_start_unix_ms = message.has_end_unix_ms =
		true;
	message.package_name = (ProtobufCBinaryData){ strlen(record->package), (uint8_t *)record->package };
	message.version_code = record->version_code;
	message.start_unix_ms = record->start_unix_ms;
	message.end_unix_ms = record->end_unix_ms;
	message.counters = &counters;
	message.has_pipeline = is_known(record->pipeline);
	message.pipeline = (int32_t)known_or(record->pipeline, 0);

	g_autofree struct bucket_list *lists = g_new(struct bucket_list, 2);
	message.n_histogram = fill_buckets(&lists[0], &record->profile, HISTOGRAM_FRAME);
	message.histogram = lists[0].pointers;
	message.n_gpu_histogram = fill_buckets(&lists[1], &record->profile, HISTOGRAM_GPU);
	message.gpu_histogram = lists[1].pointers;

	GString *bytes = g_string_new_len(TOTAL_FILE_HEADER, TOTAL_FILE_HEADER_BYTES);
	g_string_set_size(bytes, TOTAL_FILE_HEADER_BYTES + stats__record__get_packed_size(&message));
	stats__record__pack(&message, (uint8_t *)bytes->str + TOTAL_FILE_HEADER_BYTES);
	return bytes;
}

char *graphicsstats_file_path(const struct daily_record *record)
{
	g_autofree char *package = name_for_file(record->package);
	return g_strdup_printf("%" PRId64 "/%s/%" PRId64 "/total", day_of(record->start_unix_ms), package,
			       record->version_code);
}
