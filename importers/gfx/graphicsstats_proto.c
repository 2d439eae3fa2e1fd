#include "importers/gfx/graphicsstats_proto.h"

#include "importers/protobuf.h"
#include "proto/graphicsstats_fields.h"

enum {
	RECORD_FIELD = 1,
	PACKAGE_FIELD = 1,
	MAX_RECORD_BYTES = 256 * 1024, /* a real one has about 1,300 */
};

static void record_free(Stats__Record *record)
{
	stats__record__free_unpacked(record, &proto_allocator);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Stats__Record, record_free)

static Stats__Record *unpack_record(struct span bytes)
{
	return stats__record__unpack(&proto_allocator, bytes.size, (const uint8_t *)bytes.data);
}

static bool read_counters(Stats__Counters *counters, struct profile *profile)
{
	for (enum counter counter = 0; counter < COUNTER_COUNT; counter++) {
		struct counter_field field;
		/* Android 8 leaves zeros out, and has no missed deadlines at all. */
		if (!find_counter_field(counters, counter, &field) ||
		    (counter == COUNTER_MISSED_DEADLINE && !*field.is_present))
			continue;
		if (*field.value < 0)
			return false;
		profile->counters[counter] = *field.value;
	}
	return true;
}

static bool read_histogram(Stats__Bucket *const *buckets, size_t count, enum histogram_kind kind,
			   struct histogram *histogram)
{
	const struct bucket_scale *scale = &bucket_scales[kind];
	if (count != (size_t)scale->count)
		return false;
	for (int i = 0; i < scale->count; i++)
		if (buckets[i]->label_ms != scale->label_ms(i) || buckets[i]->frames < 0)
			return false;
	for (int i = 0; i < scale->count; i++)
		histogram->frames[i] = buckets[i]->frames;
	histogram->known = true;
	return true;
}

static void read_histograms(const Stats__Record *record, int64_t offset, struct profile *profile, struct sink *sink)
{
	const size_t counts[] = { record->n_histogram, record->n_gpu_histogram };
	Stats__Bucket *const *const buckets[] = { record->histogram, record->gpu_histogram };
	for (enum histogram_kind kind = HISTOGRAM_FRAME; kind <= HISTOGRAM_GPU; kind++)
		if (!read_histogram(buckets[kind], counts[kind], kind, &profile->histograms[kind]) &&
		    (counts[kind] || kind == HISTOGRAM_FRAME))
			sink_warn(sink, UNKNOWN,
				  "byte %" PRId64 ": left out a %s histogram of %zu buckets that are not Android's %d; "
				  "the record was cut short or is damaged",
				  offset, bucket_scales[kind].name, counts[kind], bucket_scales[kind].count);
}

/* Returns what is wrong with the record, or NULL. */
static const char *read_record(struct span bytes, int64_t offset, bool is_saved_file, struct sink *sink)
{
	g_autoptr(Stats__Record) record = unpack_record(bytes);
	if (!record)
		return "it is cut short or damaged";
	if (!record->package_name.len || !record->counters)
		return "it has no package name or no counters, as when the device had only begun to write it";
	struct summary summary;
	summary_init(&summary, SOURCE_GRAPHICSSTATS);
	if (!read_counters(record->counters, &summary.printed.profile))
		return "it has a negative count";
	if (!is_plausible(record->start_unix_ms) || !is_plausible(record->end_unix_ms))
		return "its start or end cannot be a time";
	read_histograms(record, offset, &summary.printed.profile, sink);

	g_autofree char *package = name_from_proto(record->package_name, MAX_RECORD_BYTES);
	summary.subject.package = package;
	summary.version_code = record->version_code;
	summary.start_unix_ms = record->start_unix_ms;
	summary.end_unix_ms = record->end_unix_ms;
	summary.pipeline = record->has_pipeline ? record->pipeline : UNKNOWN;
	summary.is_saved_file = is_saved_file;
	sink_put(sink, &summary);
	return NULL;
}

static void import_record(struct reader *reader, uint64_t size, bool is_saved_file, struct sink *sink)
{
	int64_t offset = reader_offset(reader);
	const char *problem = "it is larger than 256 KiB";
	if (size <= MAX_RECORD_BYTES) {
		struct span bytes = span_first(reader_peek(reader, size), size);
		problem =
			bytes.size < size ? "the file ends inside it" : read_record(bytes, offset, is_saved_file, sink);
	}
	if (problem)
		sink_warn(sink, UNKNOWN, "byte %" PRId64 ": skipped a graphicsstats record: %s", offset, problem);
}

/* Whether the bytes start as a record does, even one that is cut short. */
static bool starts_like_record(struct span bytes)
{
	g_autoptr(Stats__Record) record = unpack_record(bytes);
	if (record && record->package_name.len && record->counters && record->n_histogram == FRAME_BUCKET_COUNT)
		return true;
	struct proto_field field;
	if (!proto_take_field(&bytes, &field) || field.number != PACKAGE_FIELD || !field.size ||
	    field.size >= bytes.size)
		return false;
	for (size_t i = 0; i < field.size; i++)
		if (!g_ascii_isgraph(bytes.data[i]))
			return false;
	bytes = span_from(bytes, field.size);
	return bytes.data[0] == 0x10 || bytes.data[0] == 0x18; /* the tag of the version or of the start */
}

static bool sniff_file(struct span head)
{
	if (head.size < TOTAL_FILE_HEADER_BYTES || memcmp(head.data + 1, "\0\0\0", 3) != 0)
		return false;
	struct span record = span_from(head, TOTAL_FILE_HEADER_BYTES);
	return (head.data[0] == 1 && (!record.size || record.data[0] == '\n')) || starts_like_record(record);
}

static void read_file(struct reader *reader, struct sink *sink)
{
	sink_format(sink, "graphicsstats-file");
	struct span whole = reader_peek(reader, TOTAL_FILE_HEADER_BYTES + MAX_RECORD_BYTES + 1);
	if (memcmp(whole.data, TOTAL_FILE_HEADER, TOTAL_FILE_HEADER_BYTES) != 0) {
		sink_warn(sink, UNKNOWN, "byte 0: skipped a graphicsstats file of version %d; expected version 1",
			  (unsigned char)whole.data[0]);
		return;
	}
	reader_skip(reader, TOTAL_FILE_HEADER_BYTES);
	import_record(reader, whole.size - TOTAL_FILE_HEADER_BYTES, true, sink);
}

static bool sniff_dump(struct span head)
{
	struct proto_field field;
	while (proto_take_field(&head, &field) && field.number == RECORD_FIELD && field.is_delimited)
		if (field.size)
			return starts_like_record(span_first(head, field.size));
	return false;
}

void graphicsstats_read_dump(struct reader *reader, int64_t end_offset, struct sink *sink)
{
	while (reader_offset(reader) < end_offset) {
		struct proto_field field;
		enum proto_step step = proto_next_field(reader, &field);
		if (step == PROTO_END && end_offset != INT64_MAX)
			sink_warn(sink, UNKNOWN, "byte %" PRId64 ": the file ends before its graphicsstats do",
				  reader_offset(reader));
		if (step == PROTO_DAMAGED)
			sink_warn(sink, UNKNOWN,
				  "byte %" PRId64 ": expected a graphicsstats record; the rest of the dump is skipped",
				  reader_offset(reader));
		if (step != PROTO_FIELD)
			return;
		/* A saved file that has only its header is dumped as an empty record. */
		if (field.number == RECORD_FIELD && field.size)
			import_record(reader, field.size, false, sink);
		if (!reader_skip(reader, field.size))
			return;
	}
}

static void read_dump(struct reader *reader, struct sink *sink)
{
	sink_format(sink, "graphicsstats-proto");
	graphicsstats_read_dump(reader, INT64_MAX, sink);
}

const struct file_importer graphicsstats_file_importer = { sniff_file, read_file };
const struct file_importer graphicsstats_dump_importer = { sniff_dump, read_dump };
