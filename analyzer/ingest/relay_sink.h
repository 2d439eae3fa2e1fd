/* A sink that copies each record and posts it to a relay, whose context starts with the sink that is to take it. */
#pragma once

#include "analyzer/ingest/relay.h"
#include "analyzer/model/records.h"

struct relay_target {
	struct sink *sink; /* NULL drops the records */
};

struct relay_sink {
	struct sink sink;
	struct relay *relay;
	bool has_records; /* see record_is_data() */
};

struct relay_sink relay_sink_of(struct relay *relay);
