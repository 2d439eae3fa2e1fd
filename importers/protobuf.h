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

/* Takes a field's head from memory, and for a field that is not delimited its value too. */
bool proto_take_field(struct span *bytes, struct proto_field *field);

/* As proto_take_field(), and takes a delimited field's content too. Returns false if that is cut off. */
bool proto_take_whole_field(struct span *bytes, struct proto_field *field, struct span *content);

/* The start of a `bytes` field, as name_from_bytes() gives it. */
char *name_from_proto(ProtobufCBinaryData bytes, size_t max_bytes);
