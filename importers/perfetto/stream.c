#include "importers/perfetto/stream.h"

#include "analyzer/base/phrase.h"
#include "importers/input/container.h"

enum {
	MAX_PACKET_BYTES = 32 << 20,
	MAX_UNPACKED_BYTES = 64 << 20, /* of one compressed packet; Perfetto writes a few MiB at most */
	PACKETS_TO_SNIFF = 4,
};

enum loss {
	LOSS_DAMAGED,
	LOSS_TOO_BIG,
	LOSS_EXPANSION,
	LOSS_COUNT
};

static const char *const loss_reasons[LOSS_COUNT] = {
	[LOSS_DAMAGED] = "damaged",
	[LOSS_TOO_BIG] = "over 32 MiB, or over 64 MiB once unpacked",
	[LOSS_EXPANSION] = "the trace unpacks to far more than its size; record it without compression",
};

struct stream {
	packet_visitor *visit;
	void *context;
	int64_t offset; /* of the current packet in the file */
	struct expansion expansion;
	struct {
		int64_t packets;
		int64_t first_offset;
	} losses[LOSS_COUNT];
};

static bool is_packet_head(const struct proto_field *field)
{
	return field->number == TRACE_FIELD_PACKET && field->is_delimited;
}

/* Text holds no control bytes, while a real packet has some near its start. */
static bool has_control_bytes(struct span bytes)
{
	for (size_t i = 0; i < bytes.size; i++)
		if ((unsigned char)bytes.data[i] < ' ' && !g_ascii_isspace(bytes.data[i]))
			return true;
	return false;
}

/* For a packet longer than the head: its visible fields must follow each other, and each must fit the packet. */
static bool starts_like_packet(struct span start, uint64_t size)
{
	struct proto_field field;
	while (start.size && proto_take_field(&start, &field) && field.size <= size) {
		if (field.size >= start.size)
			return true;
		start = span_from(start, field.size);
	}
	return false;
}

/* A packet's tag is the newline byte, so the first few packets must also parse and follow each other. */
bool looks_like_trace(struct span head)
{
	if (!span_starts_with(head, "\n") || !has_control_bytes(head))
		return false;
	int whole_packets = 0;
	bool has_known_field = false;
	for (; head.size && (whole_packets < PACKETS_TO_SNIFF || !has_known_field); whole_packets++) {
		struct proto_field field;
		struct packet packet;
		if (!proto_take_field(&head, &field) || !is_packet_head(&field))
			return has_known_field && whole_packets > 1;
		if (field.size > head.size)
			return has_known_field ||
			       (field.size <= MAX_PACKET_BYTES && starts_like_packet(head, field.size));
		if (!packet_parse(span_first(head, field.size), &packet))
			return false;
		has_known_field |= packet.payload || packet.writer_id || is_known(packet.time_ns);
		head = span_from(head, field.size);
	}
	return has_known_field;
}

static void note_loss(struct stream *stream, enum loss loss)
{
	if (!stream->losses[loss].packets++)
		stream->losses[loss].first_offset = stream->offset;
}

enum packet_step {
	PACKET_READ,
	PACKET_SKIPPED,
	PACKETS_END,
	PACKETS_BROKEN, /* nothing marks the start of a packet, so the rest is lost */
};

/* The packet borrows the reader's buffer until the next call. */
static enum packet_step next_packet(struct stream *stream, struct reader *reader, struct packet *packet)
{
	struct proto_field field;
	enum proto_step step = proto_next_field(reader, &field);
	if (step != PROTO_FIELD || !is_packet_head(&field))
		return step == PROTO_END ? PACKETS_END : PACKETS_BROKEN;
	if (field.size > MAX_PACKET_BYTES) {
		if (!reader_skip(reader, field.size))
			return PACKETS_BROKEN;
		note_loss(stream, LOSS_TOO_BIG);
		return PACKET_SKIPPED;
	}
	struct span bytes = span_first(reader_peek(reader, field.size), field.size);
	if (bytes.size < field.size)
		return PACKETS_BROKEN;
	int64_t offset = reader_offset(reader);
	reader_skip(reader, field.size);
	if (!packet_parse(bytes, packet)) {
		note_loss(stream, LOSS_DAMAGED);
		return PACKET_SKIPPED;
	}
	if (packet->payload && reader_can_look_back(reader)) {
		packet->file = reader;
		packet->payload_offset = offset + (packet->payload_bytes.data - bytes.data);
	}
	return PACKET_READ;
}

static bool is_compressed(const struct packet *packet)
{
	return packet->payload == PAYLOAD_ZLIB_PACKETS || packet->payload == PAYLOAD_ZSTD_PACKETS;
}

static void visit_packet(struct stream *stream, const struct packet *packet)
{
	/* Perfetto never compresses twice. */
	if (is_compressed(packet) || (!packet->is_from_another_machine && !stream->visit(packet, stream->context)))
		note_loss(stream, LOSS_DAMAGED);
}

static void visit_unpacked(struct stream *stream, struct reader *reader)
{
	struct packet packet;
	enum packet_step step;
	while ((step = next_packet(stream, reader, &packet)) < PACKETS_END)
		if (step == PACKET_READ)
			visit_packet(stream, &packet);
	if (step == PACKETS_BROKEN)
		note_loss(stream, LOSS_DAMAGED);
}

/* The checksum comes last, so all is unpacked before any of it is believed. */
static void read_compressed(struct stream *stream, const struct packet *packet)
{
	stream->expansion.packed_bytes = stream->offset + (int64_t)packet->payload_bytes.size;
	if (expansion_is_excessive(&stream->expansion)) {
		note_loss(stream, LOSS_EXPANSION);
		return;
	}
	enum packing packing = packet->payload == PAYLOAD_ZSTD_PACKETS ? PACKING_ZSTD : PACKING_ZLIB;
	AUTO_FREE(reader) packed = reader_of_bytes(packet->payload_bytes);
	AUTO_FREE(container) container = container_new(packing, packed, -1, &stream->expansion);
	AUTO_FREE(reader) unpacked = container_open(container);
	if (reader_peek(unpacked, MAX_UNPACKED_BYTES).size >= MAX_UNPACKED_BYTES)
		note_loss(stream, LOSS_TOO_BIG);
	else if (reader_error(unpacked))
		note_loss(stream, expansion_is_excessive(&stream->expansion) ? LOSS_EXPANSION : LOSS_DAMAGED);
	else
		visit_unpacked(stream, unpacked);
}

bool trace_each_packet(struct reader *reader, struct sink *sink, packet_visitor *visit, void *context)
{
	/* The trace is the outermost layer, so that its packets share one limit. */
	struct stream stream = { visit, context, .expansion.depth = 1 };
	enum packet_step step = PACKET_SKIPPED;
	while (step < PACKETS_END) {
		struct packet packet;
		stream.offset = reader_offset(reader);
		step = next_packet(&stream, reader, &packet);
		if (step == PACKET_READ && is_compressed(&packet))
			read_compressed(&stream, &packet);
		else if (step == PACKET_READ)
			visit_packet(&stream, &packet);
	}
	for (int loss = 0; loss < LOSS_COUNT; loss++)
		if (stream.losses[loss].packets)
			sink_warn(sink, UNKNOWN, "skipped %s, the first at byte %" PRId64 ": %s",
				  phrase_plural(stream.losses[loss].packets, "packet").text,
				  stream.losses[loss].first_offset, loss_reasons[loss]);
	if (step != PACKETS_END)
		sink_warn(sink, UNKNOWN,
			  "the trace is cut off or damaged at byte %" PRId64 "; what came before was kept",
			  stream.offset);
	return step == PACKETS_END;
}
