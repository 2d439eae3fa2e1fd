#include "importers/perfetto/stream.h"

#include "analyzer/base/error.h"
#include "analyzer/base/phrase.h"

#define ZLIB_CONST
#include <zlib.h>

enum {
	MAX_PACKET_MIB = 32,
	MAX_INFLATED_MIB = 64, /* of one compressed packet; Perfetto writes a few at most */
	PACKETS_TO_SNIFF = 4,
};

enum loss {
	LOSS_DAMAGED,
	LOSS_TOO_BIG,
	LOSS_ZSTD,
	LOSS_COUNT
};

static const char *const loss_reasons[LOSS_COUNT] = {
	[LOSS_DAMAGED] = "damaged",
	[LOSS_TOO_BIG] = "over 32 MiB, or over 64 MiB once inflated",
	[LOSS_ZSTD] = "compressed with zstd; record with COMPRESSION_TYPE_DEFLATE, or with none",
};

struct stream {
	packet_visitor *visit;
	void *context;
	int64_t offset; /* of the current packet in the file */
	struct {
		int64_t packets;
		int64_t first_offset;
	} losses[LOSS_COUNT];
	bool has_given_up;
};

static bool is_packet_head(const struct proto_field *field)
{
	return field->number == TRACE_FIELD_PACKET && field->is_delimited;
}

/* Text never holds these, and any real packet soon does. */
static bool has_control_bytes(struct span bytes)
{
	for (size_t i = 0; i < bytes.size; i++)
		if ((unsigned char)bytes.data[i] < ' ' && !g_ascii_isspace(bytes.data[i]))
			return true;
	return false;
}

/* A packet longer than the head can be judged only by its first field, which must fill most of it or be well formed. */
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

/* A packet's tag is also a newline, so the first few must chain and parse. */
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
			       (field.size <= MAX_PACKET_MIB << 20 && starts_like_packet(head, field.size));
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
	if (field.size > MAX_PACKET_MIB << 20) {
		if (!reader_skip(reader, field.size))
			return PACKETS_BROKEN;
		note_loss(stream, LOSS_TOO_BIG);
		return PACKET_SKIPPED;
	}
	struct span bytes = span_first(reader_peek(reader, field.size), field.size);
	if (bytes.size < field.size)
		return PACKETS_BROKEN;
	reader_skip(reader, field.size);
	if (packet_parse(bytes, packet))
		return PACKET_READ;
	note_loss(stream, LOSS_DAMAGED);
	return PACKET_SKIPPED;
}

static void visit_packet(struct stream *stream, const struct packet *packet)
{
	if (packet->payload == PAYLOAD_ZSTD_PACKETS)
		note_loss(stream, LOSS_ZSTD);
	else if (packet->payload == PAYLOAD_ZLIB_PACKETS || /* Perfetto never compresses twice */
		 (!packet->is_from_another_machine && !stream->visit(packet, stream->context)))
		note_loss(stream, LOSS_DAMAGED);
}

static ssize_t read_inflated(void *context, char *buffer, size_t size, GError **error)
{
	z_stream *zlib = context;
	uInt room = (uInt)MIN(size, 1U << 20);
	zlib->next_out = (Bytef *)buffer;
	zlib->avail_out = room;
	int status = zlib->total_out > MAX_INFLATED_MIB << 20 ? Z_MEM_ERROR : inflate(zlib, Z_NO_FLUSH);
	if (status == Z_STREAM_END || zlib->avail_out < room)
		return room - zlib->avail_out;
	gfx_fail(error, GFX_ERROR_INPUT, "damaged or too big");
	return -1;
}

static void read_compressed(struct stream *stream, struct span compressed)
{
	z_stream zlib = { .next_in = (const Bytef *)compressed.data, .avail_in = (uInt)compressed.size };
	if (inflateInit(&zlib) != Z_OK)
		g_error("out of memory");
	AUTO_FREE(reader) reader = reader_new(read_inflated, &zlib);
	struct packet packet;
	enum packet_step step;
	while ((step = next_packet(stream, reader, &packet)) < PACKETS_END)
		if (step == PACKET_READ)
			visit_packet(stream, &packet);
	stream->has_given_up = zlib.total_out > MAX_INFLATED_MIB << 20;
	if (stream->has_given_up)
		note_loss(stream, LOSS_TOO_BIG);
	else if (step == PACKETS_BROKEN || reader_error(reader))
		note_loss(stream, LOSS_DAMAGED);
	inflateEnd(&zlib);
}

void trace_each_packet(struct reader *reader, struct sink *sink, packet_visitor *visit, void *context)
{
	struct stream stream = { visit, context };
	enum packet_step step = PACKET_SKIPPED;
	while (step < PACKETS_END && !stream.has_given_up) {
		struct packet packet;
		stream.offset = reader_offset(reader);
		step = next_packet(&stream, reader, &packet);
		if (step == PACKET_READ && packet.payload == PAYLOAD_ZLIB_PACKETS)
			read_compressed(&stream, packet.payload_bytes);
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
}
