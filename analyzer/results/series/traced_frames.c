#include "analyzer/results/series/traced_frames.h"

#include "analyzer/base/search.h"
#include "analyzer/store/traces.h"

/* A frame takes about 300 bytes of a page, and a bar about 25. */
enum {
	MAX_TRACED_FRAMES = 3000,
	LEAST_TRACED_FRAMES = 10,
	MAX_BARS = 30000,
};

int listed_cause_of(const struct why *why, const struct cause_share *share)
{
	for (guint i = 0; i < why->causes->len; i++)
		if (why_cause(why, i)->id == share->cause_id)
			return (int)i;
	return -1;
}

/* A row of the series, to be found by its time in the trace. */
struct timed_row {
	int64_t trace_ns;
	guint index;
	const struct session *session;
	bool is_taken;
};

static GArray *rows_by_time(const struct frame_series *series)
{
	GArray *rows = g_array_new(false, false, sizeof(struct timed_row));
	for (guint s = 0; s < series->sessions->len; s++)
		for (guint i = series_session_start(series, s); i < series_session_start(series, s + 1); i++)
			g_array_append_vals(rows,
					    &(struct timed_row){ series_frame_at(series, i)->trace_ns, i,
								 &g_array_index(series->sessions, struct session, s) },
					    1);
	SORT_BY(rows, struct timed_row, trace_ns);
	return rows;
}

/* One doFrame can draw several layers, each with a row. A janky one is preferred, and then the nearest in length. */
static struct timed_row *take_row(GArray *rows, const struct frame_series *series, const struct traced_frame *slow)
{
	struct timed_row *best = NULL;
	int64_t least_misfit = INT64_MAX;
	guint at = first_at_least(rows, offsetof(struct timed_row, trace_ns),
				  wrapping_sub(slow->start_ns, START_SLACK_NS));
	for (; at < rows->len; at++) {
		struct timed_row *row = &g_array_index(rows, struct timed_row, at);
		if (row->trace_ns > wrapping_add(slow->start_ns, START_SLACK_NS))
			break;
		const struct series_frame *frame = series_frame_at(series, row->index);
		int64_t misfit = llabs(clamp_to_real(frame->duration_ns) - clamp_to_real(slow->duration_ns)) +
				 (frame->is_janky ? 0 : LONGEST_REAL_FRAME_NS);
		if (row->is_taken || misfit >= least_misfit || row->session->pid != slow->process->record.pid ||
		    labels_compare(&row->session->capture->labels, &slow->process->capture->labels) != 0)
			continue;
		best = row;
		least_misfit = misfit;
	}
	if (best)
		best->is_taken = true;
	return best;
}

static GArray *mark_slow_frames(struct frame_series *series, const GArray *all_shares)
{
	const struct why *why = series->app->why;
	g_autoptr(GArray) rows = rows_by_time(series);
	GArray *frames = g_array_new(false, false, sizeof(struct traced_frame));
	const struct cause_share *shares = (void *)all_shares->data;
	for (guint first = 0, end = 0; first < all_shares->len; first = end) {
		guint causes = 0;
		for (; end < all_shares->len && shares[end].frame_number == shares[first].frame_number; end++) {
			int cause = listed_cause_of(why, &shares[end]);
			causes |= cause < 0 ? 0 : 1U << cause;
		}
		struct traced_frame slow = {
			.process = &g_array_index(why->processes, struct traced_process, shares[first].tag),
			.start_ns = shares[first].start_ns,
			.duration_ns = shares[first].duration_ns,
			.shares = &shares[first],
			.share_count = end - first,
		};
		const struct timed_row *row = take_row(rows, series, &slow);
		if (!row)
			continue;
		slow.index = row->index;
		series_frame_at(series, row->index)->causes = causes;
		g_array_append_val(frames, slow);
	}
	return frames;
}

static bool has_activities(const struct traced_frame *frame)
{
	return frame->activity_count;
}

static bool has_anatomy(const struct traced_frame *frame)
{
	return frame->anatomy;
}

/* `frames` are sorted by their start. Of several with the same times, it returns the first that is not done. */
static struct traced_frame *find_frame(GArray *frames, const struct traced_process *process, int64_t start_ns,
				       int64_t duration_ns, bool (*is_done)(const struct traced_frame *frame))
{
	for (guint at = first_at_least(frames, offsetof(struct traced_frame, start_ns), start_ns); at < frames->len;
	     at++) {
		struct traced_frame *frame = &g_array_index(frames, struct traced_frame, at);
		if (frame->start_ns != start_ns)
			break;
		if (frame->process == process && frame->duration_ns == duration_ns && !is_done(frame))
			return frame;
	}
	return NULL;
}

struct path_reading {
	const struct why *why;
	GArray *frames;
	const struct traced_process *process;
};

static void add_path_times(const struct path_times *times, void *context)
{
	struct path_reading *reading = context;
	struct traced_frame *frame =
		find_frame(reading->frames, reading->process, times->start_ns, times->duration_ns, has_activities);
	if (!frame)
		return;
	for (size_t i = 0; i < times->time_count; i++) {
		struct activity_time time = times->times[i];
		const struct trace_activity *activity = activities_at(reading->why->activities, time.activity);
		if (activity->part == PATH_OFF)
			continue;
		int64_t *state_ns = &frame->state_ns[activity->thread][activity->state];
		*state_ns = saturating_add(*state_ns, time.time_ns);
		KEEP_HIGHEST(frame->activities, frame->activity_count, time, time_ns);
	}
}

static void read_paths(const struct why *why, GArray *frames, struct store *store)
{
	FOR_EACH(const struct traced_process, process, why->processes)
		store_each_path_times(store, process->id, process->activity_numbers, true, add_path_times,
				      &(struct path_reading){ why, frames, process });
}

static void attach_anatomies(struct traced_frames *traced, size_t room)
{
	FOR_EACH(const struct anatomy, anatomy, traced->anatomies) {
		struct traced_frame *frame = find_frame(traced->frames, anatomy->process, anatomy->frame.start_ns,
							anatomy->frame.duration_ns, has_anatomy);
		if (frame && anatomy->frame.bar_count <= room) {
			frame->anatomy = anatomy;
			room -= anatomy->frame.bar_count;
		} else if (frame) {
			traced->anatomies_left_out++;
		}
	}
}

struct traced_frames traced_frames_of(struct frame_series *series, const struct catalog *catalog, double share_of_page)
{
	const struct why *why = series->app->why;
	GArray *shares = why_shares(why, catalog);
	struct traced_frames traced = { mark_slow_frames(series, shares), .shares = shares,
					.anatomies = anatomies_of(why, catalog) };
	guint room = MAX((guint)(share_of_page * MAX_TRACED_FRAMES), LEAST_TRACED_FRAMES);
	if (traced.frames->len > room) {
		traced.left_out = traced.frames->len - room;
		SORT_BY(traced.frames, struct traced_frame, duration_ns);
		g_array_remove_range(traced.frames, 0, (guint)traced.left_out);
	}
	SORT_BY(traced.frames, struct traced_frame, start_ns);
	read_paths(why, traced.frames, catalog->store);
	attach_anatomies(&traced, (size_t)(share_of_page * MAX_BARS));
	return traced;
}

void traced_frames_clear(struct traced_frames *traced)
{
	g_array_unref(traced->frames);
	g_array_unref(traced->shares);
	g_array_unref(traced->anatomies);
}
