/*
 * Steps through the top-level fields of a protobuf message without holding it, so that protobuf-c need only unpack
 * the few that matter, one at a time.
 */
#pragma once

#include "importers/input/reader.h"

struct proto_field {
	uint64_t number;
	bool is_delimited; /* its `size` bytes come next in the reader; any other field has been skipped */
	uint64_t size;
};

enum proto_step {
	PROTO_FIELD,
	PROTO_END,
	PROTO_DAMAGED, /* not a field, or cut off inside its head */
};

enum proto_step proto_next_field(struct reader *reader, struct proto_field *field);

/* Takes a field's head from memory, and for a field that is not delimited its value too. */
bool proto_take_field(struct span *bytes, struct proto_field *field);
