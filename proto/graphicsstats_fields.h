/* What reading and writing graphicsstats records have in common. */
#pragma once

#include "analyzer/rules/jank/profile.h"
#include "proto/graphicsstats.pb-c.h"

/* A `total` file starts with its version, as 32 bits in little-endian order. */
#define TOTAL_FILE_HEADER "\1\0\0\0"

enum {
	TOTAL_FILE_HEADER_BYTES = 4
};

struct counter_field {
	protobuf_c_boolean *is_present;
	int32_t *value;
};

/* False for the legacy counters, which a record does not store. */
static inline bool find_counter_field(Stats__Counters *counters, enum counter counter, struct counter_field *found)
{
	const ProtobufCFieldDescriptor *field = protobuf_c_message_descriptor_get_field_by_name(
		&stats__counters__descriptor, counter_infos[counter].key);
	if (field)
		*found = (struct counter_field){ G_STRUCT_MEMBER_P(counters, field->quantifier_offset),
						 G_STRUCT_MEMBER_P(counters, field->offset) };
	return field != NULL;
}
