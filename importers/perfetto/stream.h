/* Hands over the packets of a trace one at a time, those inside compressed packets too. */
#pragma once

#include "analyzer/model/records.h"
#include "importers/perfetto/packet.h"

/* Returns false if the packet's payload is damaged. */
typedef bool packet_visitor(const struct packet *packet, void *context);

bool looks_like_trace(struct span head);

/* Warns of whatever it could not read. Returns false if it could not reach the end. */
bool trace_each_packet(struct reader *reader, struct sink *sink, packet_visitor *visit, void *context);
