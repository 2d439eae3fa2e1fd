/*
 *	Choreographer: Skipped 90 frames!  The application may be doing too much work on its main thread.
 *	OpenGLRenderer: Davey! duration=1520ms; Flags=0, IntendedVsync=81000000000, ...	from Android 9; later HWUI
 *	VrApi   : FPS=66/72,Prd=40ms,Stale=6,...,TW=2.50ms,App=14.10ms,...		Meta Quest, once a second
 */
#include "importers/log/forms.h"
#include "importers/log/phrases.h"

enum {
	MAX_SKIPPED_FRAMES = 100000000,
	MAX_FPS = 1000,
};

static enum form_outcome read_skipped(struct span text, struct event_draft *draft)
{
	int64_t frames;
	if (!span_take_i64(&text, &frames))
		return FORM_OTHER;
	draft->event.value = (double)frames;
	return read_if(span_starts_with(text, " frames") && frames >= 0 && frames <= MAX_SKIPPED_FRAMES);
}

/* A cell of the framestats row, whose label has the blank before it and the = after it. */
static int64_t cell_of(struct span row, const char *label)
{
	/* Every cell ends in a comma, so one without it may have lost digits. */
	struct span whole = span_of("");
	span_split_last(row, ",", &whole, NULL);
	return integer_after(whole, label);
}

static const char *longest_stage(struct span row)
{
	static const struct {
		const char *start_label;
		const char *stage;
	} marks[] = {
		{ " IntendedVsync=", "delay" },      { " HandleInputStart=", "input" },
		{ " AnimationStart=", "animation" }, { " PerformTraversalsStart=", "layout" },
		{ " DrawStart=", "draw" },           { " SyncQueued=", NULL }, /* not part of the printed duration */
		{ " SyncStart=", "render thread" },  { " FrameCompleted=", NULL },
	};
	const char *longest = "";
	int64_t longest_ns = 0;
	int64_t start_ns = UNKNOWN;
	for (size_t i = 0; i < G_N_ELEMENTS(marks); i++) {
		int64_t end_ns = cell_of(row, marks[i].start_label);
		if (end_ns <= 0)
			return "";
		if (i && marks[i - 1].stage && end_ns - start_ns > longest_ns) {
			longest = marks[i - 1].stage;
			longest_ns = end_ns - start_ns;
		}
		start_ns = end_ns;
	}
	return longest;
}

static int64_t time_cell_of(struct span row, const char *label)
{
	int64_t time_ns = cell_of(row, label);
	return time_ns > 0 && is_plausible(time_ns) ? time_ns : UNKNOWN;
}

/* Most releases print FrameInterval and FrameStartTime under each other's names. */
static int64_t interval_of(struct span row)
{
	int64_t interval_ns = MIN(cell_of(row, " FrameInterval="), cell_of(row, " FrameStartTime="));
	return interval_ns >= NS_PER_S / MAX_FPS && interval_ns <= NS_PER_S ? interval_ns : UNKNOWN;
}

static enum form_outcome read_long_frame(struct span text, struct event_draft *draft)
{
	struct span rest = text;
	int64_t ms;
	if (!span_take_i64(&rest, &ms) || !span_starts_with(rest, "ms"))
		return FORM_DAMAGED;
	if (cell_of(text, " FrameCompleted=") == INT64_MAX || !event_draft_length(draft, take_duration_ns(&text)))
		return FORM_BOGUS;
	event_draft_name(&draft->event.name, span_of(longest_stage(text)));
	event_draft_add_integer(draft, "flags", cell_of(text, " Flags="));
	event_draft_add_integer(draft, DETAIL_INTENDED_VSYNC, time_cell_of(text, " IntendedVsync="));
	event_draft_add_integer(draft, "sync_queued_ns", time_cell_of(text, " SyncQueued="));
	event_draft_add_integer(draft, DETAIL_FRAME_COMPLETED, time_cell_of(text, " FrameCompleted="));
	event_draft_add_integer(draft, DETAIL_INTERVAL, interval_of(text));
	return FORM_READ;
}

/* The headset prints times below zero while an app starts. */
static void add_gpu_time(struct event_draft *draft, const char *key, double ms)
{
	if (ms >= 0)
		event_draft_add(draft, key, json_real(ms));
}

static enum form_outcome read_vr_frames(struct span text, struct event_draft *draft)
{
	int64_t fps;
	int64_t refresh_hz = UNKNOWN;
	if (!span_take_i64(&text, &fps) || (span_take_prefix(&text, "/") && !span_take_i64(&text, &refresh_hz)) ||
	    !span_starts_with(text, ",") || fps < 0 || fps > MAX_FPS)
		return FORM_DAMAGED;
	draft->event.value = (double)fps;
	draft->event.duration_ns = NS_PER_S;
	event_draft_add_integer(draft, DETAIL_REFRESH_HZ, refresh_hz);
	event_draft_add_integer(draft, DETAIL_STALE_FRAMES, integer_after(text, ",Stale="));
	add_gpu_time(draft, "app_gpu_ms", decimal_after(text, ",App="));
	add_gpu_time(draft, "compositor_gpu_ms", decimal_after(text, ",TW="));
	return FORM_READ;
}

const struct log_form frame_forms[] = {
	{ "Skipped ", "Choreographer*", EVENT_SKIPPED_FRAMES, read_skipped },
	{ "Davey! duration=", NULL, EVENT_LONG_FRAME, read_long_frame },
	{ "FPS=", "VrApi", EVENT_VR_FRAMES, read_vr_frames },
	{ 0 },
};
