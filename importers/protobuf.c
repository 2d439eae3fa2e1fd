#include "importers/protobuf.h"

#include "analyzer/base/names.h"

enum wire_type {
	WIRE_VARINT = 0,
	WIRE_64_BITS = 1,
	WIRE_DELIMITED = 2,
	WIRE_32_BITS = 5,
};

enum {
	MAX_VARINT_BYTES = 10
};

static bool take_varint(struct span *bytes, uint64_t *value)
{
	*value = 0;
	for (size_t i = 0; i < bytes->size && i < MAX_VARINT_BYTES; i++) {
		unsigned char byte = (unsigned char)bytes->data[i];
		*value |= (uint64_t)(byte & 0x7f) << 7 * i;
		if (byte < 0x80) {
			*bytes = span_from(*bytes, i + 1);
			return true;
		}
	}
	return false;
}

static bool take_fixed(struct span *bytes, size_t size)
{
	bool is_whole = bytes->size >= size;
	*bytes = span_from(*bytes, size);
	return is_whole;
}

bool proto_take_field(struct span *bytes, struct proto_field *field)
{
	uint64_t tag;
	if (!take_varint(bytes, &tag) || tag >> 3 == 0)
		return false;
	*field = (struct proto_field){ .number = tag >> 3, .is_delimited = (tag & 7) == WIRE_DELIMITED };
	switch (tag & 7) {
	case WIRE_DELIMITED:
		return take_varint(bytes, &field->size);
	case WIRE_VARINT:
		return take_varint(bytes, &field->value);
	case WIRE_64_BITS:
		return take_fixed(bytes, sizeof(uint64_t));
	case WIRE_32_BITS:
		return take_fixed(bytes, sizeof(uint32_t));
	default:
		return false;
	}
}

bool proto_take_whole_field(struct span *bytes, struct proto_field *field, struct span *content)
{
	if (!proto_take_field(bytes, field) || field->size > bytes->size)
		return false;
	*content = span_first(*bytes, field->size);
	*bytes = span_from(*bytes, field->size);
	return true;
}

enum proto_step proto_next_field(struct reader *reader, struct proto_field *field)
{
	struct span held = reader_peek(reader, 2 * (size_t)MAX_VARINT_BYTES);
	struct span rest = held;
	if (!held.size)
		return PROTO_END;
	if (!proto_take_field(&rest, field))
		return PROTO_DAMAGED;
	reader_skip(reader, held.size - rest.size);
	return PROTO_FIELD;
}

char *name_from_proto(ProtobufCBinaryData bytes, size_t max_bytes)
{
	struct span name = bytes.len ? (struct span){ (const char *)bytes.data, bytes.len } : span_of("");
	return name_from_bytes(span_first(name, max_bytes));
}

static void *allocate(G_GNUC_UNUSED void *context, size_t size)
{
	return g_malloc(MAX(size, 1));
}

static void release(G_GNUC_UNUSED void *context, void *memory)
{
	g_free(memory);
}

ProtobufCAllocator proto_allocator = { allocate, release };
