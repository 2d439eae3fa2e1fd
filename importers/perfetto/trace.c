/*
 * A Perfetto trace: the frame timeline of Android 12 and later, the threads' events, names, the device and CPU
 * counters. proto/trace.proto has the messages.
 */
#include "importers/perfetto/trace.h"

#include "analyzer/base/phrase.h"
#include "importers/device_facts.h"
#include "importers/perfetto/cpu.h"
#include "importers/perfetto/frames.h"
#include "importers/perfetto/stream.h"
#include "importers/perfetto/threads.h"

enum {
	MAX_MESSAGE_BYTES = 512 * 1024, /* protobuf-c can need a hundred times as much to unpack one */
	MAX_WRITERS = 65536,
	MAX_FINGERPRINT_BYTES = 256,
};

struct writer {
	uint32_t clock_id;
	bool has_written_frames;
	bool has_written_ftrace;
};

struct trace {
	struct sink *sink;
	struct trace_clocks *clocks;
	struct trace_processes *processes;
	struct trace_slices *slices;
	GHashTable *writers; /* of struct writer, by id */
	struct trace_threads threads;
	int64_t frame_losses;
	bool has_lost_names;
	bool has_cpu;
};

typedef void message_taker(struct trace *trace, const struct packet *packet, const void *message);

static struct writer *writer_of(struct trace *trace, const struct packet *packet)
{
	/* Past the limit, new writers share one record. */
	void *id = GUINT_TO_POINTER(packet->writer_id);
	if (g_hash_table_size(trace->writers) >= MAX_WRITERS && !g_hash_table_contains(trace->writers, id))
		id = NULL;
	struct writer *writer = g_hash_table_lookup(trace->writers, id);
	if (!writer) {
		writer = g_new0(struct writer, 1);
		g_hash_table_insert(trace->writers, id, writer);
	}
	return writer;
}

static uint32_t clock_of(struct trace *trace, const struct packet *packet)
{
	return packet->clock_id ?: writer_of(trace, packet)->clock_id ?: TRACE_CLOCK_BOOT;
}

static void take_defaults(struct trace *trace, const struct packet *packet, const void *defaults)
{
	writer_of(trace, packet)->clock_id = ((const Trace__WriterDefaults *)defaults)->clock_id;
}

static void take_event(struct trace *trace, const struct packet *packet, const void *event)
{
	struct writer *writer = writer_of(trace, packet);
	trace->frame_losses += packet->follows_loss && writer->has_written_frames;
	writer->has_written_frames = true;
	trace_slices_add(trace->slices, event, packet->time_ns, clock_of(trace, packet));
}

static void take_snapshot(struct trace *trace, G_GNUC_UNUSED const struct packet *packet, const void *snapshot)
{
	trace_clocks_add(trace->clocks, snapshot);
}

static void take_system_stats(struct trace *trace, const struct packet *packet, const void *stats)
{
	int64_t boot_ns = packet->time_ns >= 0 && is_plausible(packet->time_ns) ? packet->time_ns : UNKNOWN;
	if (is_known(boot_ns))
		boot_ns += trace_clocks_offset_ns(trace->clocks, clock_of(trace, packet), TRACE_CLOCK_BOOT, boot_ns);
	trace->has_cpu |= send_trace_cpu(stats, boot_ns >= 0 && is_plausible(boot_ns) ? boot_ns : UNKNOWN, trace->sink);
}

static void take_process(struct trace *trace, G_GNUC_UNUSED const struct packet *packet, const void *process)
{
	trace->has_lost_names |= !trace_processes_add(trace->processes, process);
}

static void take_thread(struct trace *trace, G_GNUC_UNUSED const struct packet *packet, const void *thread)
{
	trace_threads_add_thread(&trace->threads, thread);
}

static void take_cores(struct trace *trace, G_GNUC_UNUSED const struct packet *packet, const void *cores)
{
	trace_threads_add_cores(&trace->threads, cores);
}

static void take_package(struct trace *trace, G_GNUC_UNUSED const struct packet *packet, const void *package)
{
	trace->has_lost_names |= !trace_processes_add_package(trace->processes, package);
}

static void take_system_info(struct trace *trace, G_GNUC_UNUSED const struct packet *packet, const void *message)
{
	const Trace__SystemInfo *info = message;
	if (info->fingerprint.len && info->fingerprint.len <= MAX_FINGERPRINT_BYTES) {
		g_autofree char *fingerprint = name_from_proto(info->fingerprint, MAX_FINGERPRINT_BYTES);
		sink_fact(trace->sink, FACT_FINGERPRINT, fingerprint);
	}
	send_android_sdk((int64_t)info->android_sdk, trace->sink);
}

static const struct payload_reader {
	enum payload payload;
	uint64_t item_field; /* of a list, whose items are unpacked one at a time; 0 for the whole payload */
	const ProtobufCMessageDescriptor *descriptor;
	message_taker *take;
} payload_readers[] = {
	{ PAYLOAD_TIMELINE_EVENT, 0, &trace__timeline_event__descriptor, take_event },
	{ PAYLOAD_CLOCK_SNAPSHOT, 0, &trace__clock_snapshot__descriptor, take_snapshot },
	{ PAYLOAD_SYSTEM_STATS, 0, &trace__system_stats__descriptor, take_system_stats },
	{ PAYLOAD_SYSTEM_INFO, 0, &trace__system_info__descriptor, take_system_info },
	{ PAYLOAD_PROCESS_TREE, 1, &trace__process__descriptor, take_process },
	{ PAYLOAD_PROCESS_TREE, 2, &trace__thread__descriptor, take_thread },
	{ PAYLOAD_CORE_LIST, 0, &trace__core_list__descriptor, take_cores },
	{ PAYLOAD_PACKAGE_LIST, 1, &trace__installed_package__descriptor, take_package },
};

static bool read_message(struct trace *trace, const struct packet *packet, struct span bytes,
			 const struct payload_reader *reader)
{
	if (bytes.size > MAX_MESSAGE_BYTES)
		return false;
	ProtobufCMessage *message = protobuf_c_message_unpack(reader->descriptor, &proto_allocator, bytes.size,
							      (const uint8_t *)bytes.data);
	if (!message)
		return false;
	reader->take(trace, packet, message);
	protobuf_c_message_free_unpacked(message, &proto_allocator);
	return true;
}

static bool read_list(struct trace *trace, const struct packet *packet, const struct payload_reader *reader)
{
	bool is_whole = true;
	for (struct span rest = packet->payload_bytes; rest.size;) {
		struct proto_field field;
		struct span item;
		if (!proto_take_whole_field(&rest, &field, &item))
			return false;
		if (field.number == reader->item_field && field.is_delimited)
			is_whole &= read_message(trace, packet, item, reader);
	}
	return is_whole;
}

static bool read_bundle(struct trace *trace, const struct packet *packet)
{
	struct writer *writer = writer_of(trace, packet);
	bool follows_loss = packet->follows_loss && writer->has_written_ftrace;
	writer->has_written_ftrace = true;
	return bundles_add(trace->threads.bundles, packet, follows_loss);
}

static bool read_packet(const struct packet *packet, void *context)
{
	static const struct payload_reader defaults = { .descriptor = &trace__writer_defaults__descriptor,
							.take = take_defaults };
	if (packet->writer_defaults.data && !read_message(context, packet, packet->writer_defaults, &defaults))
		return false;
	if (packet->payload == PAYLOAD_FTRACE_BUNDLE)
		return read_bundle(context, packet);
	bool is_whole = true;
	for (size_t i = 0; i < G_N_ELEMENTS(payload_readers); i++) {
		const struct payload_reader *reader = &payload_readers[i];
		if (reader->payload == packet->payload)
			is_whole &= reader->item_field ? read_list(context, packet, reader)
						       : read_message(context, packet, packet->payload_bytes, reader);
	}
	return is_whole;
}

static void report_losses(const struct trace *trace)
{
	struct sink *sink = trace->sink;
	if (trace->slices->is_full)
		sink_warn(sink, UNKNOWN,
			  "frames were left out: the trace has more than %s slices (three to a frame) or %s layers, "
			  "or too many slices that never end. Record shorter traces",
			  phrase_count(MAX_TRACE_SLICES).text, phrase_count(MAX_TRACE_LAYERS).text);
	if (trace->frame_losses)
		sink_warn(sink, UNKNOWN, "the device lost frame events in %s; record with a larger buffer",
			  phrase_plural(trace->frame_losses, "place").text);
	if (trace->slices->bad_events)
		sink_note(sink, UNKNOWN, "skipped %s without a possible time, a cookie, a token or a pid",
			  phrase_plural(trace->slices->bad_events, "frame event").text);
	if (trace->has_lost_names)
		sink_warn(sink, UNKNOWN,
			  "the trace names more processes than a device can have; some were left unnamed");
}

static const char *no_frames_reason(const struct trace *trace)
{
	if (trace->slices->events)
		return "the frame timeline was on, but saw no app draw. It leaves out most games, video and Flutter; "
		       "for those capture `adb shell dumpsys SurfaceFlinger --latency LAYER`";
	return "record with the data source android.surfaceflinger.frametimeline, which needs Android 12, or with the "
	       "categories gfx and view while the app draws";
}

static void read_file(struct reader *reader, struct sink *sink)
{
	g_autoptr(GHashTable) writers = g_hash_table_new_full(NULL, NULL, NULL, g_free);
	struct trace trace = { sink, trace_clocks_new(), trace_processes_new(), .writers = writers };
	sink_format(sink, "perfetto");
	trace.threads = trace_threads_of(sink);
	struct byte_store *frame_store = &trace.threads.import.frame_temp->store;
	trace.slices = trace_slices_new(frame_store);
	trace.threads.import.is_cut_by_core = !trace_each_packet(reader, sink, read_packet, &trace);
	trace_clocks_finish(trace.clocks, sink);
	trace_slices_finish(trace.slices);
	size_t frame_count = send_trace_frames(trace.slices, trace.clocks, trace.processes, sink);
	if (!bundles_are_empty(trace.threads.bundles)) {
		trace.threads.import.timeline = timeline_of_slices(trace.slices, trace.clocks, frame_store);
		frame_count += trace_threads_send(&trace.threads, trace.clocks, trace.processes, trace.has_cpu);
		trace.has_cpu |= thread_model_has(trace.threads.import.model, FTRACE_SWITCH);
	}
	if (!frame_count)
		(trace.has_cpu ? sink_note : sink_warn)(sink, UNKNOWN, "this trace has no frames: %s",
							no_frames_reason(&trace));
	report_losses(&trace);
	trace_threads_clear(&trace.threads);
	trace_slices_free(trace.slices);
	trace_processes_free(trace.processes);
	trace_clocks_free(trace.clocks);
}

const struct file_importer perfetto_importer = { looks_like_trace, read_file };
