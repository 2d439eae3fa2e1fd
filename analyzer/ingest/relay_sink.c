#include "analyzer/ingest/relay_sink.h"

#include "analyzer/model/record_copy.h"

struct posted_record {
	enum record_type type;
	const void *record;
};

static void deliver(void *target, void *argument)
{
	struct sink *sink = ((struct relay_target *)target)->sink;
	const struct posted_record *posted = argument;
	if (sink)
		sink_take(sink, posted->type, posted->record);
}

static void *copy_bytes(void *relay, const void *data, size_t size)
{
	return relay_copy(relay, data, size);
}

static const char *copy_text(void *relay, const char *text)
{
	return relay_copy_text(relay, text);
}

static void post(struct sink *sink, enum record_type type, const void *record)
{
	struct relay_sink *self = (struct relay_sink *)sink;
	self->has_records |= record_is_data(type, record);
	struct copier copier = { copy_bytes, copy_text, self->relay };
	struct posted_record posted = { type, record_copy(type, record, &copier) };
	relay_post(self->relay, deliver, relay_copy(self->relay, &posted, sizeof posted));
}

struct relay_sink relay_sink_of(struct relay *relay)
{
	return (struct relay_sink){ { post }, relay };
}
