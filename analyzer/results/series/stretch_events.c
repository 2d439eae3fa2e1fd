#include "analyzer/results/series/stretch_events.h"

#include "analyzer/base/array.h"
#include "analyzer/base/search.h"
#include "analyzer/results/report/stored_entry.h"
#include "analyzer/results/series/session_events.h"

#include <math.h>

struct timed_stretch {
	int64_t start_ns;
	struct stretch found;
};

static void keep_if_janky(G_GNUC_UNUSED double position, const struct timing *timing, void *janky)
{
	if (timing->is_janky && is_real_duration(timing->duration_ns))
		g_array_append_vals(janky, timing, 1);
}

/* Returns an array of struct timed_stretch, in order of time. Even one janky frame is a stretch here. */
static GArray *all_stretches(const struct session *session)
{
	g_autoptr(GArray) janky = g_array_new(false, false, sizeof(struct timing));
	session_each_timing(session, keep_if_janky, janky);
	SORT_BY(janky, struct timing, start_ns);
	GArray *stretches = g_array_new(false, false, sizeof(struct timed_stretch));
	struct stretch_search search = { STRETCH_TO_PAUSE };
	FOR_EACH(const struct timing, timing, janky) {
		stretch_search_add(&search, timing);
		if (search.open.count == 1)
			g_array_append_vals(stretches, &(struct timed_stretch){ timing->start_ns }, 1);
		g_array_index(stretches, struct timed_stretch, stretches->len - 1).found = search.open;
	}
	return stretches;
}

static int64_t event_end_ns(const struct frame_event *event)
{
	return saturating_add(event->start_ns, event->duration_ns);
}

/* Returns NULL if the event overlaps none. */
static const struct timed_stretch *worst_overlapped(const GArray *list, const struct frame_event *event)
{
	const struct timed_stretch *stretches = (void *)list->data;
	const struct timed_stretch *worst = NULL;
	for (size_t i = first_at_least(list, offsetof(struct timed_stretch, found.end_ns), event->start_ns);
	     i < list->len && stretches[i].start_ns <= event_end_ns(event); i++)
		if (!worst || stretches[i].found.weight_ns > worst->found.weight_ns)
			worst = &stretches[i];
	return worst;
}

static void add_session(GArray *found, const struct session *session, const GArray *events)
{
	g_autoptr(GArray) stretches = all_stretches(session);
	FOR_EACH(const struct frame_event, event, events) {
		const struct timed_stretch *stretch =
			event->pid == session->pid ? worst_overlapped(stretches, event) : NULL;
		if (!stretch)
			continue;
		double offset_s = session->skipped_s + session_position_at(session, stretch->start_ns);
		struct stretch_event added = {
			.event = *event,
			.iteration = session->capture->labels.values[LABEL_ITERATION],
			.start_ns = stretch->start_ns,
			.end_ns = stretch->found.end_ns,
			.offset_ns = llround(offset_s * NS_PER_S),
			.janky_frames = stretch->found.count,
		};
		g_array_append_val(found, added);
	}
}

/* Skipped frames come last because they only repeat that the frames were late, where a wait says why. */
static int by_use_to_reader(const void *first, const void *second)
{
	const struct frame_event *a = &((const struct stretch_event *)first)->event;
	const struct frame_event *b = &((const struct stretch_event *)second)->event;
	return compare_i64(a->kind == EVENT_SKIPPED_FRAMES, b->kind == EVENT_SKIPPED_FRAMES)
		       ?: frame_event_compare(a, b);
}

GArray *stretch_events_of(const struct report *report, const struct app *app)
{
	if (app->stored)
		return g_array_ref(app->stored->stretch_events);
	GArray *found = g_array_new(false, false, sizeof(struct stretch_event));
	g_autoptr(GArray) events = entry_events(report, app);
	if (!events->len)
		return found;
	g_autoptr(GArray) sessions = sessions_of(app, report);
	FOR_EACH(const struct session, session, sessions)
		if (session->has_times)
			add_session(found, session, events);
	g_array_sort(found, by_use_to_reader);
	return found;
}

bool jank_stretch_holds(const struct jank_stretch *stretch, const struct frame_event *event)
{
	return event->pid == stretch->segment->track->subject.pid && event->start_ns <= stretch->end_ns &&
	       event_end_ns(event) >= stretch->start_ns;
}
