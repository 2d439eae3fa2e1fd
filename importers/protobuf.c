#include "importers/protobuf.h"

#include "analyzer/base/names.h"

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
