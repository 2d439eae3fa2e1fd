#include "analyzer/rules/events/alignment.h"

#include "analyzer/base/array.h"
#include "analyzer/base/search.h"
#include "analyzer/rules/clock/anchors.h"
#include "analyzer/rules/events/details.h"

enum {
	NEAR_MS = 10000,            /* a device that has just drawn has not slept since */
	SAME_RATE_MS = 600000,      /* how far a frame's refresh interval is believed */
	REACH_FORWARD_MS = 3600000, /* after an anchor, nothing shows whether the device has restarted */
	MIN_SLEEP_MS = 1000,
};

#define REACH_BACK_MS (366 * MS_PER_DAY)

struct log_anchor {
	int64_t local_ms;
	int64_t monotonic_ms;
	int32_t interval_ns; /* 0 if unknown */
	bool has_never_slept;
};

struct event_alignment {
	GArray *anchors;
};

struct event_alignment *event_alignment_new(void)
{
	return g_memdup2(&(struct event_alignment){ g_array_new(false, false, sizeof(struct log_anchor)) },
			 sizeof(struct event_alignment));
}

void event_alignment_free(struct event_alignment *alignment)
{
	g_array_unref(alignment->anchors);
	g_free(alignment);
}

static bool can_be_aligned(const struct counted_event *event)
{
	return event->axis == AXIS_LOCAL && !event->event.is_of_earlier_boot;
}

void event_alignment_add_frame(struct event_alignment *alignment, const struct counted_event *frame)
{
	json_auto_t *details = details_parse(frame->event.details);
	int64_t end_ns = details_integer(details, DETAIL_FRAME_COMPLETED);
	int64_t interval_ns = details_integer(details, DETAIL_INTERVAL);
	struct log_anchor anchor = { frame->moment, end_ns / NS_PER_MS, (int32_t)CLAMP(interval_ns, 0, NS_PER_S) };
	if (can_be_aligned(frame) && is_plausible(end_ns))
		g_array_append_val(alignment->anchors, anchor);
}

void event_alignment_add_reading(struct event_alignment *alignment, const struct counted_event *reading,
				 const GArray *dumps)
{
	int64_t boot_ns = (int64_t)reading->event.value * NS_PER_MS;
	struct conversion awake =
		convert_time(boot_ns, BOOT_CLOCK, MONOTONIC_CLOCK, (const void *)dumps->data, dumps->len);
	struct log_anchor anchor = { reading->moment, awake.time_ns / NS_PER_MS,
				     .has_never_slept = (boot_ns - awake.time_ns) / NS_PER_MS < MIN_SLEEP_MS };
	if (can_be_aligned(reading) && awake.doubt != CONVERSION_NO_ANCHOR && is_plausible(awake.time_ns))
		g_array_append_val(alignment->anchors, anchor);
}

void event_alignment_settle(struct event_alignment *alignment)
{
	SORT_BY_TWO(alignment->anchors, struct log_anchor, local_ms, monotonic_ms);
}

/* The anchors around a time. Each may be NULL. */
struct neighbours {
	const struct log_anchor *before;
	const struct log_anchor *after;
	const struct log_anchor *nearest;
};

static struct neighbours neighbours_of(const struct event_alignment *alignment, const struct counted_event *event)
{
	const GArray *anchors = alignment->anchors;
	struct neighbours found = { 0 };
	if (!can_be_aligned(event))
		return found;
	guint next = first_at_least(anchors, offsetof(struct log_anchor, local_ms), event->moment);
	if (next > 0 &&
	    event->moment - g_array_index(anchors, struct log_anchor, next - 1).local_ms <= REACH_FORWARD_MS)
		found.nearest = found.before = &g_array_index(anchors, struct log_anchor, next - 1);
	if (next < anchors->len &&
	    g_array_index(anchors, struct log_anchor, next).local_ms - event->moment <= REACH_BACK_MS)
		found.after = &g_array_index(anchors, struct log_anchor, next);
	if (!found.before ||
	    (found.after && found.after->local_ms - event->moment < event->moment - found.before->local_ms))
		found.nearest = found.after;
	return found;
}

int64_t event_alignment_interval_ns(const struct event_alignment *alignment, const struct counted_event *event)
{
	struct neighbours found = neighbours_of(alignment, event);
	const struct log_anchor *anchors[] = { found.nearest, found.before, found.after };
	for (size_t i = 0; i < G_N_ELEMENTS(anchors); i++)
		if (anchors[i] && anchors[i]->interval_ns && ABS(anchors[i]->local_ms - event->moment) <= SAME_RATE_MS)
			return anchors[i]->interval_ns;
	return UNKNOWN;
}

/* Wall times are counted from the event's time, so that they stay small enough for a struct anchor. */
static struct conversion convert(const struct neighbours *found, int64_t local_ms)
{
	const struct log_anchor *around[] = { found->before, found->after };
	struct anchor anchors[G_N_ELEMENTS(around)];
	size_t count = 0;
	for (size_t i = 0; i < G_N_ELEMENTS(around); i++)
		if (around[i])
			anchors[count++] =
				(struct anchor){ { [MONOTONIC_CLOCK] = around[i]->monotonic_ms * NS_PER_MS,
						   [BOOT_CLOCK] = UNKNOWN,
						   [WALL_CLOCK] = (around[i]->local_ms - local_ms) * NS_PER_MS } };
	struct conversion end = convert_time(0, WALL_CLOCK, MONOTONIC_CLOCK, anchors, count);
	if (ABS(found->nearest->local_ms - local_ms) <= NEAR_MS ||
	    (found->nearest == found->after && found->after->has_never_slept))
		end.doubt = CONVERSION_EXACT;
	return end;
}

void event_alignment_apply(const struct event_alignment *alignment, struct counted_event *event)
{
	if (event->event.is_of_earlier_boot)
		return;
	if (event->event.kind == EVENT_LONG_FRAME) {
		json_auto_t *details = details_parse(event->event.details);
		event->start_ns = details_integer(details, DETAIL_INTENDED_VSYNC);
		if (is_known(event->start_ns))
			return;
	}
	struct neighbours found = neighbours_of(alignment, event);
	struct conversion end = { UNKNOWN };
	if (event->axis == AXIS_MONOTONIC)
		end.time_ns = event->moment * NS_PER_MS;
	else if (found.nearest)
		end = convert(&found, event->moment);
	/* A negative time means that the event is of another boot, or from before the device slept. */
	if (end.time_ns < 0)
		return;
	event->start_ns = end.time_ns - known_or(event->event.duration_ns, 0);
	event->is_start_approximate = end.doubt != CONVERSION_EXACT;
}
