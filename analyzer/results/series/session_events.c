#include "analyzer/results/series/session_events.h"

#include "analyzer/results/events/devices.h"

#include <math.h>

GArray *entry_events(const struct report *report, const struct app *app)
{
	return devices_have_events(report->devices) ? events_beside_frames(report->catalog, app)
						    : g_array_new(false, false, sizeof(struct frame_event));
}

static void widen(double position, const struct timing *timing, void *end)
{
	*(double *)end = fmax(*(double *)end, position + ns_to_s(timing->duration_ns));
}

bool place_event(const struct session *session, double end, const struct frame_event *event,
		 struct session_event *placed)
{
	double from = session_position_at(session, event->start_ns);
	double to = from + ns_to_s(event->duration_ns);
	*placed = (struct session_event){ *event, fmax(from, 0), fmin(to, end) };
	return session->has_times && event->pid == session->pid && to >= 0 && from <= end;
}

GArray *session_events_of(const struct session *session, const GArray *events)
{
	GArray *placed = g_array_new(false, false, sizeof(struct session_event));
	if (!events->len || !session->has_times)
		return placed;
	double end = 0;
	session_each_timing(session, widen, &end);
	for (guint i = 0; i < events->len && placed->len < MAX_SESSION_EVENTS; i++) {
		struct session_event event;
		if (place_event(session, end, &g_array_index(events, struct frame_event, i), &event))
			g_array_append_val(placed, event);
	}
	return placed;
}
