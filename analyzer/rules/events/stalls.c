#include "analyzer/rules/events/stalls.h"

#include "analyzer/rules/events/counting.h"
#include "analyzer/rules/events/details.h"

enum {
	ANR_SLACK_MS = 100,
	LATE_ANR_MS = 10000, /* all but the event log tell of an ANR up to this much later */
};

struct span_ms {
	int64_t start;
	int64_t end;
};

struct wait {
	struct span_ms span;
	enum event_kind kind;
	char *name; /* NULL if there is no wait */
};

struct stall_finder {
	stall_visitor *visit;
	void *context;
	struct counted_event subject; /* the axis, capture and pid of the events that are arriving */
	char *process;

	struct stall *stall; /* NULL if none is open */
	struct span_ms span;
	int64_t union_ns;   /* 0 while it has only an ANR */
	int64_t longest_ns; /* of its events */
	int64_t longest_frame_ns;
	int64_t timeout_ms;
	struct wait best_wait;   /* that overlaps it most */
	struct wait latest_wait; /* by its end; it may reach into the next stall */
};

struct stall *stall_copy(const struct stall *stall)
{
	struct stall *copy = g_memdup2(stall, sizeof *stall);
	char **texts[] = { &copy->package,   &copy->process, &copy->anr_details,
			   &copy->component, &copy->stage,   &copy->method };
	for (size_t i = 0; i < G_N_ELEMENTS(texts); i++)
		*texts[i] = g_strdup(*texts[i]);
	return copy;
}

void stall_free(struct stall *stall)
{
	char *texts[] = { stall->package,   stall->process, stall->anr_details,
			  stall->component, stall->stage,   stall->method };
	for (size_t i = 0; i < G_N_ELEMENTS(texts); i++)
		g_free(texts[i]);
	g_free(stall);
}

static void set_text(char **member, const char *text)
{
	g_free(*member);
	*member = g_strdup(text);
}

bool event_is_main_thread_wait(const struct event *event)
{
	if (event_kinds[event->kind].role != EVENT_ROLE_WAIT)
		return false;
	bool is_main = is_known(event->tid) && event->tid == event->pid;
	if (is_known(event->tid) && (!is_main || event->kind != EVENT_SLOW_MESSAGE))
		return is_main;
	/* If the log has no tids, the main thread is known by its name. */
	json_auto_t *details = details_parse(event->details);
	return (is_main || g_strcmp0(details_text(details, DETAIL_THREAD), "main") == 0) &&
	       g_strcmp0(details_text(details, DETAIL_PHASE), "delivery") != 0;
}

static struct span_ms span_of_event(const struct counted_event *event)
{
	return (struct span_ms){ event->moment - known_or(event->event.duration_ns, 0) / NS_PER_MS, event->moment };
}

static int64_t overlap_ms(struct span_ms a, struct span_ms b)
{
	return MIN(a.end, b.end) - MAX(a.start, b.start);
}

static void set_wait(struct wait *wait, const struct wait *other)
{
	set_text(&wait->name, other->name);
	wait->span = other->span;
	wait->kind = other->kind;
}

/* A slow message only says which message it was, so a wait inside it that explains as much is preferred. */
static int64_t score_of(const struct stall_finder *finder, const struct wait *wait)
{
	int64_t covered_ms = overlap_ms(wait->span, finder->span);
	int64_t length_ms = finder->span.end - finder->span.start;
	if (!wait->name || covered_ms <= 0 || 2 * covered_ms < length_ms)
		return 0;
	return covered_ms + (wait->kind == EVENT_SLOW_MESSAGE ? 0 : length_ms);
}

static void offer_wait(struct stall_finder *finder, const struct wait *wait)
{
	if (finder->stall && score_of(finder, wait) > score_of(finder, &finder->best_wait))
		set_wait(&finder->best_wait, wait);
}

static void close_stall(struct stall_finder *finder)
{
	struct stall *stall = finder->stall;
	if (!stall)
		return;
	stall->is_at_least = finder->timeout_ms * NS_PER_MS > finder->union_ns;
	stall->duration_ns = MAX(finder->union_ns, finder->timeout_ms * NS_PER_MS) ?: UNKNOWN;
	stall->is_interval_assumed &= !stall->is_at_least;
	if (stall->is_at_least && !finder->union_ns && is_known(stall->start_ns))
		stall->start_ns -= stall->duration_ns;
	if (!stall->has_stack && !stall->is_off_main_thread && score_of(finder, &finder->best_wait)) {
		set_text(&stall->method, finder->best_wait.name);
		stall->method_from = finder->best_wait.kind;
	}
	finder->visit(stall, finder->context);
	g_clear_pointer(&finder->stall, stall_free);
	g_clear_pointer(&finder->best_wait.name, g_free);
}

static void open_stall(struct stall_finder *finder, const struct counted_event *first)
{
	struct stall stall = {
		.package = g_strdup(first->event.package),
		.process = g_strdup(first->event.process),
		.pid = first->event.pid,
		.axis = first->axis,
		.moment = INT64_MIN,
		.start_ns = first->start_ns,
		.method_from = EVENT_KIND_COUNT,
	};
	finder->stall = g_memdup2(&stall, sizeof stall);
	finder->span = span_of_event(first);
	finder->union_ns = finder->longest_ns = finder->longest_frame_ns = finder->timeout_ms = 0;
}

static void add_anr(struct stall_finder *finder, const struct counted_event *anr)
{
	struct stall *stall = finder->stall;
	json_auto_t *details = details_parse(anr->event.details);
	const char *top_frame = details_text(details, DETAIL_TOP_FRAME);
	finder->timeout_ms = MAX(finder->timeout_ms, details_integer(details, DETAIL_TIMEOUT));
	stall->is_off_main_thread = false;
	if (stall->has_stack || (stall->counts[EVENT_ANR] && !top_frame))
		return;
	stall->capture_id = anr->capture_id;
	stall->line = anr->event.line;
	set_text(&stall->anr_details, anr->event.details);
	set_text(&stall->component, anr->event.name);
	stall->has_stack = top_frame != NULL;
	if (top_frame && !json_is_true(json_object_get(details, DETAIL_IS_IDLE))) {
		set_text(&stall->method, details_text(details, DETAIL_APP_FRAME) ?: top_frame);
		stall->method_from = EVENT_ANR;
	}
}

static void add_span(struct stall_finder *finder, const struct counted_event *counted)
{
	struct stall *stall = finder->stall;
	const struct event *event = &counted->event;
	int64_t duration_ns = known_or(event->duration_ns, 0);
	bool is_skip = event->kind == EVENT_SKIPPED_FRAMES;
	/* In a log without times, the two can only be judged by how many lines lie between them. */
	int64_t lead_ms = counted->axis == AXIS_LINES ? 0 : span_of_event(counted).start - finder->span.start;
	finder->union_ns = MAX(finder->union_ns, lead_ms * NS_PER_MS + duration_ns);
	if (is_skip) {
		stall->skipped_frames = MAX(stall->skipped_frames, (int64_t)event->value);
		stall->is_off_main_thread = is_known(event->tid) && event->tid != event->pid &&
					    !stall->counts[EVENT_ANR] &&
					    (stall->is_off_main_thread || !stall->counts[EVENT_SKIPPED_FRAMES]);
	} else if (duration_ns > finder->longest_frame_ns) {
		finder->longest_frame_ns = duration_ns;
		set_text(&stall->stage, event->name);
	}
	if (duration_ns < finder->longest_ns)
		return;
	finder->longest_ns = duration_ns;
	json_auto_t *details = is_skip ? details_parse(event->details) : NULL;
	stall->is_interval_assumed = json_is_true(json_object_get(details, DETAIL_IS_INTERVAL_ASSUMED));
	if (!stall->counts[EVENT_ANR]) {
		stall->capture_id = counted->capture_id;
		stall->line = event->line;
	}
}

static bool belongs_to_stall(const struct stall_finder *finder, const struct counted_event *event)
{
	const struct stall *stall = finder->stall;
	enum event_kind kind = event->event.kind;
	/* Without a process name or pids, nothing shows that the two events are of the same process. */
	bool has_pids = is_known(stall->pid) && is_known(event->event.pid);
	if (has_pids ? stall->pid != event->event.pid : !stall->process && event->axis != AXIS_LINES)
		return false;
	if (event->axis == AXIS_LINES)
		return kind == EVENT_LONG_FRAME && !stall->counts[kind] && !stall->counts[EVENT_ANR] &&
		       event->moment - stall->moment <= LINES_PER_SECOND;
	if (kind != EVENT_ANR)
		return finder->union_ns && span_of_event(event).start < finder->span.end;
	bool may_be_late = !(event->sources & 1U << FROM_EVENT_LOG) && !stall->counts[EVENT_ANR] &&
			   finder->union_ns >= SHORTEST_ANR_NS;
	return finder->union_ns && event->moment <= finder->span.end + (may_be_late ? LATE_ANR_MS : ANR_SLACK_MS);
}

static void add_to_stall(struct stall_finder *finder, const struct counted_event *event)
{
	if (finder->stall && !belongs_to_stall(finder, event))
		close_stall(finder);
	if (!finder->stall)
		open_stall(finder, event);
	struct stall *stall = finder->stall;
	bool is_anr = event->event.kind == EVENT_ANR;
	if (event->moment > stall->moment && !(is_anr && finder->union_ns)) {
		finder->span.end = stall->moment = event->moment;
		stall->has_year = event->has_year;
		stall->unix_ms = event->unix_ms;
	}
	if (is_anr)
		add_anr(finder, event);
	else
		add_span(finder, event);
	stall->pid = known_or(stall->pid, event->event.pid);
	stall->counts[event->event.kind]++;
	offer_wait(finder, &finder->latest_wait);
}

static void add_wait(struct stall_finder *finder, const struct counted_event *event)
{
	g_autofree char *name = g_strdup(event->event.name ?: event_kinds[event->event.kind].title);
	struct wait wait = { span_of_event(event), event->event.kind, name };
	offer_wait(finder, &wait);
	if (!finder->latest_wait.name || wait.span.end > finder->latest_wait.span.end)
		set_wait(&finder->latest_wait, &wait);
}

static void end_process(struct stall_finder *finder)
{
	close_stall(finder);
	g_clear_pointer(&finder->latest_wait.name, g_free);
	g_clear_pointer(&finder->process, g_free);
}

struct stall_finder *stall_finder_new(stall_visitor *visit, void *context)
{
	return g_memdup2(&(struct stall_finder){ visit, context }, sizeof(struct stall_finder));
}

void stall_finder_add(struct stall_finder *finder, const struct counted_event *event)
{
	bool is_wait = event->axis != AXIS_LINES && event_is_main_thread_wait(&event->event);
	if (!is_wait && event_kinds[event->event.kind].role != EVENT_ROLE_STALL)
		return;
	if (!events_share_axis(&finder->subject, event) || g_strcmp0(finder->process, event->event.process) != 0 ||
	    (!finder->process && finder->subject.event.pid != event->event.pid)) {
		end_process(finder);
		finder->subject =
			(struct counted_event){ event->capture_id, .event.pid = event->event.pid, .axis = event->axis };
		finder->process = g_strdup(event->event.process);
	}
	if (is_wait)
		add_wait(finder, event);
	else
		add_to_stall(finder, event);
}

void stall_finder_finish(struct stall_finder *finder)
{
	end_process(finder);
	g_free(finder);
}
