/* The envelope of one trace packet, found without unpacking it: much of a trace is data that nothing here reads. */
#pragma once

#include "analyzer/base/number.h"
#include "importers/protobuf.h"

enum {
	TRACE_FIELD_PACKET = 1
};

/* The payloads that are read, by their field numbers. */
enum payload {
	PAYLOAD_NONE = 0,
	PAYLOAD_FTRACE_BUNDLE = 1,
	PAYLOAD_PROCESS_TREE = 2,
	PAYLOAD_CLOCK_SNAPSHOT = 6,
	PAYLOAD_SYSTEM_STATS = 7,
	PAYLOAD_SYSTEM_INFO = 45,
	PAYLOAD_PACKAGE_LIST = 47,
	PAYLOAD_ZLIB_PACKETS = 50,
	PAYLOAD_CORE_LIST = 67,
	PAYLOAD_TIMELINE_EVENT = 76,
	PAYLOAD_ZSTD_PACKETS = 133,
};

struct packet {
	int64_t time_ns;   /* UNKNOWN if it has none */
	uint32_t clock_id; /* 0 if it has none */
	uint32_t writer_id;
	bool follows_loss; /* also set on a writer's first packet */
	bool is_from_another_machine;
	struct span writer_defaults; /* no data if it has none */
	enum payload payload;
	struct span payload_bytes;
	const struct reader *file; /* in which the payload can be read again, at this offset; or NULL */
	int64_t payload_offset;
};

/* Returns false if the bytes are not a well-formed message. */
bool packet_parse(struct span bytes, struct packet *packet);
