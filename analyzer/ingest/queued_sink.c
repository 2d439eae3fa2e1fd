#include "analyzer/ingest/queued_sink.h"

#include "analyzer/model/record_copy.h"

struct posted_record {
	enum record_type type;
	const void *record;
};

static void deliver(void *target, void *argument)
{
	struct sink *sink = ((struct queue_target *)target)->sink;
	const struct posted_record *posted = argument;
	if (sink)
		sink_take(sink, posted->type, posted->record);
}

static void post(struct sink *sink, enum record_type type, const void *record)
{
	struct queued_sink *self = (struct queued_sink *)sink;
	self->has_records |= record_is_data(type, record);
	struct copier copier = { call_queue_copy, call_queue_copy_text, self->queue };
	struct posted_record posted = { type, record_copy(type, record, &copier) };
	call_queue_post(self->queue, deliver, call_queue_copy(self->queue, &posted, sizeof posted));
}

struct queued_sink queued_sink_of(struct call_queue *queue)
{
	return (struct queued_sink){ { post }, queue };
}
