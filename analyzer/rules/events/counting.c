#include "analyzer/rules/events/counting.h"

#include "analyzer/base/identity.h"
#include "analyzer/rules/events/details.h"

#include <math.h>

enum {
	MAX_OPEN_EVENTS = 1024, /* of one rule; it bounds the search when a log has thousands within a second */
	SAME_WAIT_MS = 10,
};

struct event_counter {
	counted_event_visitor *visit;
	void *context;
	struct counted_event *current; /* whose copies may follow */
	GQueue open[MATCH_COUNT];      /* events that later records may join, oldest first */
	GHashTable *victims;           /* the process of each pid that was killed */
};

static int64_t known_first(int64_t value)
{
	return known_or(value, INT64_MAX);
}

void event_order_keys(const struct counted_event *record, int64_t rank, int64_t keys[EVENT_ORDER_KEYS])
{
	const struct event *event = &record->event;
	/* A trace that prints whole seconds was written after the log's line of that second, not before it. */
	bool has_only_seconds = record->axis == AXIS_LOCAL && record->moment % 1000 == 0 &&
				(event->source == FROM_ANR_TRACE || event->source == FROM_DROPBOX_FILE ||
				 event->source == FROM_DROPBOX_LIST);
	const int64_t all[EVENT_ORDER_KEYS] = {
		record->axis + (record->axis == AXIS_LINES ? rank : 0),
		record->moment + (has_only_seconds ? 999 : 0),
		event->digest,
		known_first(event->pid),
		known_first(event->tid),
		event->process ? (int64_t)(identity_add_text(0, event->process) >> 2) : INT64_MAX,
		event->is_of_earlier_boot,
		rank,
		event->line,
	};
	memcpy(keys, all, sizeof all);
}

bool events_share_axis(const struct counted_event *a, const struct counted_event *b)
{
	return a->axis == b->axis && (a->axis != AXIS_LINES || a->capture_id == b->capture_id);
}

static struct counted_event *held_copy(const struct counted_event *record)
{
	struct counted_event *held = g_memdup2(record, sizeof *record);
	held->event.process = g_strdup(record->event.process);
	held->event.package = g_strdup(record->event.package);
	held->event.name = g_strdup(record->event.name);
	held->event.details = g_strdup(record->event.details);
	return held;
}

static void held_free(struct counted_event *held)
{
	g_free((char *)held->event.process);
	g_free((char *)held->event.package);
	g_free((char *)held->event.name);
	g_free((char *)held->event.details);
	g_free(held);
}

static void release(struct event_counter *counter, struct counted_event *held)
{
	struct counted_event shown = *held;
	counter->visit(&shown, counter->context);
	held_free(held);
}

static void fill_in(struct counted_event *held, const struct counted_event *other)
{
	struct event *event = &held->event;
	event->pid = known_or(event->pid, other->event.pid);
	event->tid = known_or(event->tid, other->event.tid);
	event->process = event->process ?: g_strdup(other->event.process);
	event->package = event->package ?: g_strdup(other->event.package);
	event->name = event->name ?: g_strdup(other->event.name);
	char *details = details_join(event->details, other->event.details);
	g_free((char *)event->details);
	event->details = details;
	event->is_of_earlier_boot &= other->event.is_of_earlier_boot;
	held->sources |= other->sources;
	held->has_year |= other->has_year;
	if (!is_known(held->unix_ms) && is_known(other->unix_ms))
		held->unix_ms = other->unix_ms + held->moment - other->moment;
}

static bool may_be_equal(int64_t a, int64_t b)
{
	return a == b || !is_known(a) || !is_known(b);
}

static bool may_be_same_name(const char *a, const char *b)
{
	return !a || !b || g_str_equal(a, b);
}

/* One form of a log has no tid, and a dropbox entry loses its process when it gets old. */
static bool is_copy(const struct counted_event *a, const struct counted_event *b)
{
	return events_share_axis(a, b) && a->moment == b->moment && a->event.digest == b->event.digest &&
	       a->event.kind == b->event.kind && a->event.source == b->event.source &&
	       may_be_equal(a->event.pid, b->event.pid) && may_be_equal(a->event.tid, b->event.tid) &&
	       may_be_same_name(a->event.process, b->event.process);
}

static bool is_same_launch(const struct event *a, const struct event *b)
{
	return a->value == b->value && g_strcmp0(a->name, b->name) == 0;
}

static bool is_same_wait(const struct event *a, const struct event *b)
{
	return a->pid == b->pid && may_be_equal(a->tid, b->tid) && fabs(a->value - b->value) <= SAME_WAIT_MS;
}

static bool is_same_process(const struct event *a, const struct event *b)
{
	return is_known(a->pid) && is_known(b->pid) ? a->pid == b->pid : may_be_same_name(a->process, b->process);
}

static const struct match_rule {
	int64_t window_s;
	bool (*matches)(const struct event *a, const struct event *b);
	bool tries_only_latest; /* one process can have ANRs 12 s apart */
} match_rules[MATCH_COUNT] = {
	[MATCH_NAME_AND_VALUE] = { 1, is_same_launch },
	[MATCH_THREAD_AND_LENGTH] = { 1, is_same_wait },
	[MATCH_LATEST_OF_PROCESS] = { 60, is_same_process, true },
};

static GList *find_match(const GQueue *open, const struct match_rule *rule, const struct counted_event *record)
{
	for (GList *link = open->tail; link; link = link->prev) {
		const struct counted_event *held = link->data;
		if (held->event.kind != record->event.kind || !rule->matches(&held->event, &record->event))
			continue;
		if (!(held->sources & record->sources))
			return link;
		if (rule->tries_only_latest)
			break;
	}
	return NULL;
}

/* The event keeps the time of its first record. The event log's is better, since traces may print only seconds. */
static struct counted_event *join(struct counted_event *held, struct counted_event *record)
{
	struct counted_event *timed = record->event.source == FROM_EVENT_LOG ? record : held;
	struct counted_event *leader = record->event.source < held->event.source ? record : held;
	struct counted_event *other = leader == held ? record : held;
	if (is_known(leader->unix_ms))
		leader->unix_ms += timed->moment - leader->moment;
	leader->moment = timed->moment;
	fill_in(leader, other);
	held_free(other);
	return leader;
}

static bool is_within(const struct counted_event *held, const struct counted_event *record, int64_t window_s)
{
	return events_share_axis(held, record) &&
	       record->moment - held->moment <= window_s * (held->axis == AXIS_LINES ? LINES_PER_SECOND : 1000);
}

static void match_in_window(struct event_counter *counter, enum event_match match, struct counted_event *record)
{
	const struct match_rule *rule = &match_rules[match];
	GQueue *open = &counter->open[match];
	while (open->length &&
	       (open->length >= MAX_OPEN_EVENTS || !is_within(open->head->data, record, rule->window_s)))
		release(counter, g_queue_pop_head(open));
	GList *link = find_match(open, rule, record);
	if (link)
		link->data = join(link->data, record);
	else
		g_queue_push_tail(open, record);
}

/* The kernel's log and the daemon's use different clocks, so kills match by pid, unless their names differ. */
static void match_by_pid(struct event_counter *counter, struct counted_event *record)
{
	const struct event *event = &record->event;
	const char *name = event->process ?: "";
	const char *earlier = g_hash_table_lookup(counter->victims, &event->pid);
	if (earlier && (strstr(earlier, name) || strstr(name, earlier))) {
		held_free(record);
		return;
	}
	g_hash_table_insert(counter->victims, g_memdup2(&event->pid, sizeof event->pid), g_strdup(name));
	release(counter, record);
}

static void match_current(struct event_counter *counter)
{
	struct counted_event *record = g_steal_pointer(&counter->current);
	if (!record)
		return;
	enum event_match match = event_kinds[record->event.kind].match;
	if (match == MATCH_NEVER)
		release(counter, record);
	else if (match == MATCH_PID)
		match_by_pid(counter, record);
	else
		match_in_window(counter, match, record);
}

struct event_counter *event_counter_new(counted_event_visitor *visit, void *context)
{
	struct event_counter counter = { visit, context,
					 .victims =
						 g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, g_free) };
	return g_memdup2(&counter, sizeof counter);
}

void event_counter_add(struct event_counter *counter, const struct counted_event *record)
{
	if (counter->current && is_copy(counter->current, record)) {
		fill_in(counter->current, record);
		return;
	}
	match_current(counter);
	counter->current = held_copy(record);
}

void event_counter_finish(struct event_counter *counter)
{
	match_current(counter);
	for (int match = 0; match < MATCH_COUNT; match++)
		while (counter->open[match].length)
			release(counter, g_queue_pop_head(&counter->open[match]));
	g_hash_table_unref(counter->victims);
	g_free(counter);
}
