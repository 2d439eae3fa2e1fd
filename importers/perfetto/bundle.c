#include "importers/perfetto/bundle.h"

#include "analyzer/base/number.h"
#include "importers/protobuf.h"

enum bundle_field {
	BUNDLE_CORE = 1,
	BUNDLE_EVENT = 2,
	BUNDLE_LOST_EVENTS = 3,
	BUNDLE_COMPACT = 4,
	BUNDLE_CLOCK = 5,
	BUNDLE_FTRACE_TIME = 6,
	BUNDLE_BOOT_TIME = 7,
};

enum event_field {
	EVENT_TIME = 1,
	EVENT_TID = 2,
	EVENT_MARKER = 3,
	EVENT_SWITCH = 4,
	EVENT_FLAGS = 5,
	EVENT_FREQUENCY = 11,
	EVENT_WAKEUP = 17,
	EVENT_BLOCKED_REASON = 18,
	EVENT_WAKING = 20,
	EVENT_TRANSACTION = 50,
	EVENT_TRANSACTION_RECEIVED = 51,
	EVENT_WAKEUP_NEW = 114,
	EVENT_NEW_TASK = 235,
	EVENT_RENAME = 236,
};

/* All but the names are packed columns, with an entry for each event. */
enum compact_field {
	COMPACT_SWITCH_TIMES = 1,
	COMPACT_SWITCH_STATES = 2,
	COMPACT_SWITCH_TIDS = 3,
	COMPACT_NAME = 5,
	COMPACT_SWITCH_NAMES = 6,
	COMPACT_WAKING_TIMES = 7,
	COMPACT_WAKING_TIDS = 8,
	COMPACT_WAKING_FLAGS = 12,
	COMPACT_FIELD_COUNT
};

enum {
	INTERRUPT_FLAGS = 0x58, /* hard, soft or non-maskable */
	MAX_PAYLOAD_FIELD = 7,
	SWITCH_PREVIOUS_TID = 2,
	TRANSACTION_REPLY = 5,
	TRANSACTION_FLAGS = 7,
};

/* Which fields of each event's message are the target, the value and the text; 0 for none. */
/* NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): in the order in which the rows read best */
static const struct payload_shape {
	bool is_read;
	enum ftrace_type type;
	uint8_t target;
	uint8_t value;
	uint8_t text;
} shapes[] = {
	[EVENT_MARKER] = { true, FTRACE_MARKER, .text = 2 },
	[EVENT_SWITCH] = { true, FTRACE_SWITCH, 6, 4, 5 },
	[EVENT_FREQUENCY] = { true, FTRACE_FREQUENCY, 2, 1 },
	[EVENT_WAKEUP] = { true, FTRACE_WAKEUP, 2 },
	[EVENT_BLOCKED_REASON] = { true, FTRACE_BLOCKED_REASON, 1, 3 },
	[EVENT_WAKING] = { true, FTRACE_WAKING, 2 },
	[EVENT_TRANSACTION] = { true, FTRACE_BINDER_CALL, 3 },
	[EVENT_TRANSACTION_RECEIVED] = { true, FTRACE_BINDER_RECEIVED },
	[EVENT_WAKEUP_NEW] = { true, FTRACE_WAKEUP_NEW, 2 },
	[EVENT_NEW_TASK] = { true, FTRACE_RENAME, 1, .text = 2 },
	[EVENT_RENAME] = { true, FTRACE_RENAME, 1, .text = 3 },
};

/* Higher bits mean "preempted", and which one depends on the kernel. With 1024, the 2 is that of an idle worker. */
static enum thread_state state_of(uint64_t bits)
{
	return !(bits & 0xff) ? STATE_RUNNABLE : bits & 2 && !(bits & 1024) ? STATE_UNINTERRUPTIBLE : STATE_SLEEPING;
}

static int32_t id_of(uint64_t value)
{
	return value <= INT32_MAX ? (int32_t)value : IDLE_TID;
}

/* UNKNOWN if it is not a possible time. */
static int64_t time_of(uint64_t written_ns, int64_t offset_ns)
{
	int64_t time_ns = written_ns < PLAUSIBLE_LIMIT ? (int64_t)written_ns + offset_ns : UNKNOWN;
	return time_ns >= 0 && time_ns < PLAUSIBLE_LIMIT ? time_ns : UNKNOWN;
}

static uint64_t first_value(struct span message, uint64_t number)
{
	struct proto_field field;
	struct span content;
	while (proto_take_whole_field(&message, &field, &content))
		if (field.number == number)
			return field.is_delimited && !proto_take_varint(&content, &field.value) ? UINT64_MAX
												: field.value;
	return UINT64_MAX;
}

bool bundle_read_head(struct span bundle, struct bundle_head *head)
{
	uint64_t values[BUNDLE_BOOT_TIME + 1] = { 0 };
	uint64_t first_event_ns = UINT64_MAX;
	uint64_t first_ns = UINT64_MAX;
	while (bundle.size) {
		struct proto_field field;
		struct span content;
		if (!proto_take_whole_field(&bundle, &field, &content))
			return false;
		if (field.number == BUNDLE_EVENT && first_event_ns == UINT64_MAX)
			first_event_ns = first_value(content, EVENT_TIME);
		else if (field.number == BUNDLE_COMPACT)
			first_ns = MIN(first_value(content, COMPACT_SWITCH_TIMES),
				       first_value(content, COMPACT_WAKING_TIMES));
		else if (field.number < G_N_ELEMENTS(values))
			values[field.number] = field.value;
	}
	bool has_offset = values[BUNDLE_CLOCK] && values[BUNDLE_BOOT_TIME] &&
			  values[BUNDLE_BOOT_TIME] < PLAUSIBLE_LIMIT && values[BUNDLE_FTRACE_TIME] < PLAUSIBLE_LIMIT;
	int64_t offset_ns = has_offset ? (int64_t)values[BUNDLE_BOOT_TIME] - (int64_t)values[BUNDLE_FTRACE_TIME] : 0;
	*head = (struct bundle_head){ (int32_t)MIN(values[BUNDLE_CORE], INT32_MAX),
				      time_of(MIN(first_ns, first_event_ns), offset_ns), offset_ns,
				      values[BUNDLE_LOST_EVENTS] != 0, values[BUNDLE_CLOCK] && !has_offset };
	return true;
}

struct decoder {
	const struct bundle_head *head;
	GArray *events; /* is kept longer than `count`, since appending one at a time is slow */
	guint count;
	bool is_whole;
};

static inline void add_event(struct decoder *decoder, uint64_t written_ns, struct ftrace_event event)
{
	event.time_ns = time_of(written_ns, decoder->head->clock_offset_ns);
	event.core = decoder->head->core;
	if (!is_known(event.time_ns)) {
		decoder->is_whole = false;
		return;
	}
	if (decoder->count == decoder->events->len)
		g_array_set_size(decoder->events, 2 * decoder->count + 16);
	g_array_index(decoder->events, struct ftrace_event, decoder->count++) = event;
}

static bool decode_event(struct decoder *decoder, struct span bytes)
{
	uint64_t values[EVENT_FLAGS + 1] = { [EVENT_TIME] = UINT64_MAX };
	const struct payload_shape *shape = NULL;
	struct span payload = { 0 };
	struct proto_field field;
	struct span content;
	while (bytes.size) {
		if (!proto_take_whole_field(&bytes, &field, &content))
			return false;
		if (field.is_delimited && field.number < G_N_ELEMENTS(shapes) && shapes[field.number].is_read) {
			shape = &shapes[field.number];
			payload = content;
		} else if (field.number < G_N_ELEMENTS(values)) {
			values[field.number] = field.value;
		}
	}
	if (!shape)
		return true;
	uint64_t numbers[MAX_PAYLOAD_FIELD + 1] = { 0 };
	struct ftrace_event event = { .type = shape->type, .tid = id_of(values[EVENT_TID]), .text = span_of("") };
	while (payload.size) {
		if (!proto_take_whole_field(&payload, &field, &content))
			return false;
		if (field.number == shape->text)
			event.text = content;
		else if (field.number <= MAX_PAYLOAD_FIELD)
			numbers[field.number] = field.value;
	}
	event.target = id_of(numbers[shape->target]);
	event.value = shape->value ? (int64_t)numbers[shape->value] : (values[EVENT_FLAGS] & INTERRUPT_FLAGS) != 0;
	if (event.type == FTRACE_SWITCH) {
		event.tid = id_of(numbers[SWITCH_PREVIOUS_TID]);
		event.value = state_of(numbers[shape->value]);
	}
	if (event.type != FTRACE_BINDER_CALL ||
	    !(numbers[TRANSACTION_REPLY] || numbers[TRANSACTION_FLAGS] & BINDER_FLAG_ONE_WAY))
		add_event(decoder, values[EVENT_TIME], event);
	return true;
}

#define NO_MORE_TIMES UINT64_MAX

/* A column of times starts with a time, and goes on in differences. */
static inline uint64_t next_time_ns(struct span *column, uint64_t last_ns)
{
	uint64_t step_ns;
	return proto_take_varint(column, &step_ns) ? last_ns + step_ns : NO_MORE_TIMES;
}

static inline bool decode_switch(struct decoder *decoder, struct span *columns, const GArray *names, uint64_t time_ns)
{
	uint64_t state;
	uint64_t tid;
	uint64_t name;
	if (!proto_take_varint(&columns[COMPACT_SWITCH_STATES], &state) ||
	    !proto_take_varint(&columns[COMPACT_SWITCH_TIDS], &tid))
		return false;
	bool has_name = proto_take_varint(&columns[COMPACT_SWITCH_NAMES], &name) && name < names->len;
	add_event(decoder, time_ns,
		  (struct ftrace_event){ 0, FTRACE_SWITCH, 0, NO_TID, id_of(tid), state_of(state),
					 has_name ? g_array_index(names, struct span, name) : span_of("") });
	return true;
}

static inline bool decode_waking(struct decoder *decoder, struct span *columns, uint64_t time_ns)
{
	uint64_t tid;
	uint64_t flags;
	if (!proto_take_varint(&columns[COMPACT_WAKING_TIDS], &tid))
		return false;
	bool is_in_interrupt = proto_take_varint(&columns[COMPACT_WAKING_FLAGS], &flags) && flags & INTERRUPT_FLAGS;
	add_event(decoder, time_ns,
		  (struct ftrace_event){ 0, FTRACE_WAKING, 0, NO_TID, id_of(tid), is_in_interrupt, span_of("") });
	return true;
}

static bool decode_compact(struct decoder *decoder, struct span bytes)
{
	struct span columns[COMPACT_FIELD_COUNT] = { 0 };
	g_autoptr(GArray) names = g_array_sized_new(false, false, sizeof(struct span), 64);
	while (bytes.size) {
		struct proto_field field;
		struct span content;
		if (!proto_take_whole_field(&bytes, &field, &content))
			return false;
		if (field.number == COMPACT_NAME)
			g_array_append_val(names, content);
		else if (field.number < COMPACT_FIELD_COUNT)
			columns[field.number] = content;
	}
	uint64_t switch_ns = next_time_ns(&columns[COMPACT_SWITCH_TIMES], 0);
	uint64_t waking_ns = next_time_ns(&columns[COMPACT_WAKING_TIMES], 0);
	/* The two runs are merged as they are decoded, which spares moving their events. */
	while (switch_ns != NO_MORE_TIMES || waking_ns != NO_MORE_TIMES) {
		bool is_switch = switch_ns <= waking_ns;
		if (is_switch ? !decode_switch(decoder, columns, names, switch_ns)
			      : !decode_waking(decoder, columns, waking_ns))
			return false;
		if (is_switch)
			switch_ns = next_time_ns(&columns[COMPACT_SWITCH_TIMES], switch_ns);
		else
			waking_ns = next_time_ns(&columns[COMPACT_WAKING_TIMES], waking_ns);
	}
	return !columns[COMPACT_SWITCH_TIMES].size && !columns[COMPACT_WAKING_TIMES].size;
}

static guint run_end(const struct ftrace_event *events, guint start, guint count)
{
	guint end = MIN(start + 1, count);
	while (end < count && events[end].time_ns >= events[end - 1].time_ns)
		end++;
	return end;
}

/* A stable merge of neighbouring runs. The usual two take one round, where a general sort takes ten. */
static void sort_by_time(struct ftrace_event *events, guint count)
{
	g_autofree struct ftrace_event *left = NULL;
	for (guint runs = G_MAXUINT; runs > 1;) {
		runs = 0;
		for (guint start = 0, end; start < count; start = end, runs++) {
			guint middle = run_end(events, start, count);
			end = run_end(events, middle, count);
			if (middle == end)
				continue;
			left = left ?: g_new(struct ftrace_event, count);
			memcpy(left, events + start, (middle - start) * sizeof *left);
			for (guint taken = 0, right = middle, at = start; taken < middle - start; at++)
				events[at] = right < end && events[right].time_ns < left[taken].time_ns
						     ? events[right++]
						     : left[taken++];
		}
	}
}

bool bundle_decode(struct span bundle, const struct bundle_head *head, GArray *events)
{
	struct decoder decoder = { head, events, 0, true };
	struct proto_field field;
	struct span content;
	while (proto_take_whole_field(&bundle, &field, &content)) {
		bool is_whole = field.number == BUNDLE_EVENT     ? decode_event(&decoder, content)
				: field.number == BUNDLE_COMPACT ? decode_compact(&decoder, content)
								 : true;
		decoder.is_whole &= is_whole;
	}
	g_array_set_size(events, decoder.count);
	sort_by_time((void *)events->data, events->len);
	return decoder.is_whole;
}
