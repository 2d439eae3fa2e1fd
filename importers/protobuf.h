/*
 * Steps through the top-level fields of a protobuf message without holding it, so that protobuf-c need only unpack
 * the few that matter, one at a time.
 */
#pragma once

#include "importers/input/reader.h"

#include <protobuf-c/protobuf-c.h>

/* With protobuf-c's default allocator, a lack of memory would look like a damaged message. */
extern ProtobufCAllocator proto_allocator;

struct proto_field {
	uint64_t number;
	bool is_delimited; /* its `size` bytes come next; any other field has been taken whole */
	uint64_t size;
	uint64_t value; /* of a varint; else 0 */
};

enum proto_step {
	PROTO_FIELD,
	PROTO_END,
	PROTO_DAMAGED, /* not a field, or cut off inside its head */
};

enum proto_step proto_next_field(struct reader *reader, struct proto_field *field);

/* The rest is inline, because every event of a trace goes through it several times. */
#define PROTO_INLINE static inline __attribute__((always_inline))

enum wire_type {
	WIRE_VARINT = 0,
	WIRE_64_BITS = 1,
	WIRE_DELIMITED = 2,
	WIRE_32_BITS = 5,
};

enum {
	MAX_VARINT_BYTES = 10
};

PROTO_INLINE bool proto_take_varint(struct span *bytes, uint64_t *value)
{
	uint64_t sum = 0;
#pragma GCC unroll 10
	for (size_t i = 0; i < MAX_VARINT_BYTES; i++) {
		if (i == bytes->size)
			return false;
		unsigned char byte = (unsigned char)bytes->data[i];
		sum |= (uint64_t)(byte & 0x7f) << 7 * i;
		if (byte < 0x80) {
			*bytes = (struct span){ bytes->data + i + 1, bytes->size - i - 1 };
			*value = sum;
			return true;
		}
	}
	return false;
}

static inline bool proto_take_fixed(struct span *bytes, size_t size)
{
	bool is_whole = bytes->size >= size;
	*bytes = span_from(*bytes, size);
	return is_whole;
}

/* Takes a field's head from memory, and for a field that is not delimited its value too. */
PROTO_INLINE bool proto_take_field(struct span *bytes, struct proto_field *field)
{
	uint64_t tag;
	if (!proto_take_varint(bytes, &tag) || tag >> 3 == 0)
		return false;
	*field = (struct proto_field){ .number = tag >> 3, .is_delimited = (tag & 7) == WIRE_DELIMITED };
	switch (tag & 7) {
	case WIRE_DELIMITED:
		return proto_take_varint(bytes, &field->size);
	case WIRE_VARINT:
		return proto_take_varint(bytes, &field->value);
	case WIRE_64_BITS:
		return proto_take_fixed(bytes, sizeof(uint64_t));
	case WIRE_32_BITS:
		return proto_take_fixed(bytes, sizeof(uint32_t));
	default:
		return false;
	}
}

/* As proto_take_field(), and takes a delimited field's content too. Returns false if that is cut off. */
PROTO_INLINE bool proto_take_whole_field(struct span *bytes, struct proto_field *field, struct span *content)
{
	if (!proto_take_field(bytes, field) || field->size > bytes->size)
		return false;
	*content = (struct span){ bytes->data, field->size };
	*bytes = (struct span){ bytes->data + field->size, bytes->size - field->size };
	return true;
}

/* The start of a `bytes` field, as name_from_bytes() gives it. */
char *name_from_proto(ProtobufCBinaryData bytes, size_t max_bytes);
