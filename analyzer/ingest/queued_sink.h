/* A sink that copies each record and posts it to a call queue, whose context must start with a queue_target. */
#pragma once

#include "analyzer/ingest/call_queue.h"
#include "analyzer/model/records.h"

struct queue_target {
	struct sink *sink; /* NULL drops the records */
};

struct queued_sink {
	struct sink sink;
	struct call_queue *queue;
	bool has_records; /* see record_is_data() */
};

struct queued_sink queued_sink_of(struct call_queue *queue);
