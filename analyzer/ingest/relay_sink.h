/* A sink that copies each record and posts it to a relay, whose context starts with the sink that is to take it. */
#pragma once

#include "analyzer/ingest/relay.h"
#include "analyzer/records.h"

struct relay_target {
	struct sink *sink; /* NULL drops the records */
};

struct relay_sink {
	struct sink sink;
	struct relay *relay;
	bool has_records; /* a summary, a frame, a snapshot or a measurement */
};

struct relay_sink relay_sink_of(struct relay *relay);
