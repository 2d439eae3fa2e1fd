#include "importers/perfetto/packet.h"

enum envelope_field {
	FIELD_TIMESTAMP = 8,
	FIELD_WRITER_ID = 10,
	FIELD_PREVIOUS_DROPPED = 42,
	FIELD_CLOCK_ID = 58,
	FIELD_WRITER_DEFAULTS = 59,
	FIELD_MACHINE_ID = 98,
};

static void take_number(struct packet *packet, uint64_t field_number, uint64_t value)
{
	if (field_number == FIELD_TIMESTAMP)
		packet->time_ns = (int64_t)value;
	else if (field_number == FIELD_WRITER_ID)
		packet->writer_id = (uint32_t)value;
	else if (field_number == FIELD_CLOCK_ID)
		packet->clock_id = (uint32_t)value;
	else if (field_number == FIELD_PREVIOUS_DROPPED)
		packet->follows_loss = value != 0;
	else if (field_number == FIELD_MACHINE_ID)
		packet->is_from_another_machine = value != 0;
}

static void take_message(struct packet *packet, uint64_t field_number, struct span content)
{
	switch (field_number) {
	case FIELD_WRITER_DEFAULTS:
		packet->writer_defaults = content;
		break;
	case PAYLOAD_FTRACE_BUNDLE:
	case PAYLOAD_PROCESS_TREE:
	case PAYLOAD_CLOCK_SNAPSHOT:
	case PAYLOAD_SYSTEM_STATS:
	case PAYLOAD_SYSTEM_INFO:
	case PAYLOAD_PACKAGE_LIST:
	case PAYLOAD_ZLIB_PACKETS:
	case PAYLOAD_CORE_LIST:
	case PAYLOAD_TIMELINE_EVENT:
	case PAYLOAD_ZSTD_PACKETS:
		packet->payload = (enum payload)field_number;
		packet->payload_bytes = content;
		break;
	default:
		break;
	}
}

bool packet_parse(struct span bytes, struct packet *packet)
{
	*packet = (struct packet){ .time_ns = UNKNOWN };
	while (bytes.size) {
		struct proto_field field;
		struct span content;
		if (!proto_take_whole_field(&bytes, &field, &content))
			return false;
		if (field.is_delimited)
			take_message(packet, field.number, content);
		else
			take_number(packet, field.number, field.value);
	}
	return true;
}
