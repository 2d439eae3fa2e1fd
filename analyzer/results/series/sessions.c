#include "analyzer/results/series/sessions.h"

#include "analyzer/store/summary_cache.h"

#include <math.h>

static void session_clear(void *pointer)
{
	struct session *session = pointer;
	g_ptr_array_unref(session->segments);
	g_array_unref(session->gaps);
}

static int compare_sessions_of(const struct row_segment *a, const struct row_segment *b)
{
	return labels_compare(&a->capture->labels, &b->capture->labels) ?: compare_i64(a->dump->boot, b->dump->boot)
		       ?: compare_i64(a->track->subject.pid, b->track->subject.pid);
}

static int by_session(const void *a_pointer, const void *b_pointer)
{
	const struct row_segment *a = *(const struct row_segment *const *)a_pointer;
	const struct row_segment *b = *(const struct row_segment *const *)b_pointer;
	return compare_sessions_of(a, b) ?: (a > b) - (a < b);
}

static int by_labels_and_time(const void *a_pointer, const void *b_pointer)
{
	const struct session *a = a_pointer;
	const struct session *b = b_pointer;
	return labels_compare(&a->capture->labels, &b->capture->labels) ?: compare_i64(a->boot, b->boot) ?: compare_i64(a->first_ns, b->first_ns) ?:
	       compare_i64(a->pid, b->pid);
}

/* A full dump that opens its counting period has overwritten whatever else the device counted. */
static void note_earlier_frames(struct session *session, const struct row_segment *segment,
				const struct catalog *catalog)
{
	const struct dump_info *dump = segment->dump;
	int ring_size = segment->track->kind->ring_size;
	bool follows_a_poll = dump != (const void *)catalog->dumps->data && dump[-1].track_id == dump->track_id &&
			      dump[-1].period == dump->period;
	if (follows_a_poll || segment->capture->since_first_dump || !ring_size || dump->row_count < ring_size ||
	    dump->printed_frames <= dump->row_count)
		return;
	struct printed_summary summary;
	store_fetch_summary(catalog->store, dump_summary_id(dump), &summary);
	session->earlier_frames += dump->printed_frames - dump->finished_rows;
	if (is_plausible(summary.stats_since_ns) && summary.stats_since_ns < session->first_ns)
		session->earlier_s = fmax(session->earlier_s, -session_position_at(session, summary.stats_since_ns));
}

/* `end` is where the window's previous frame ended, or NAN. Returns where this frame ends. */
static double add_timing(struct session *session, const struct timing *timing, double end, int64_t lost_frames)
{
	const double slack_s = 0.001;
	double duration_s = ns_to_s(timing->duration_ns);
	double start = session_position_at(session, timing->start_ns) - (session->has_intervals ? duration_s : 0);
	/* Present intervals follow each other without a break, unless the polls had one. */
	if (session->has_times && (lost_frames || (session->has_intervals && start > end + slack_s)))
		g_array_append_vals(session->gaps, &(struct poll_gap){ fmin(end, start), start, lost_frames }, 1);
	session->frames++;
	session->janky_frames += timing->is_janky;
	session->fastest_ns = MIN(session->fastest_ns, timing->duration_ns);
	session->slowest_ns = MAX(session->slowest_ns, timing->duration_ns);
	end = session->has_times ? start + duration_s : (double)session->frames + 1;
	session->length = MAX(session->length, end);
	return end;
}

static void measure(struct session *session, const struct report *report)
{
	const struct row_segment *before = NULL;
	double end = NAN;

	FOR_EACH_POINTER(const struct row_segment, segment, session->segments) {
		bool continues = before && before->track == segment->track;
		int64_t lost_frames = continues && before->dump != segment->dump ? segment->dump->lost_frames : 0;
		end = continues ? end : NAN;
		if (!continues && session->has_times && !row_filter_has_range(&report->request.rows))
			note_earlier_frames(session, segment, report->catalog);
		struct span packed = segment_timings(segment);
		for (struct timing timing = { 0 }; timings_next_real(&packed, &timing); lost_frames = 0)
			end = add_timing(session, &timing, end, lost_frames);
		before = segment;
	}
	/* Each window's rows reach back a time of their own, so no one span is true of them all. */
	if (before && before->track != ((const struct row_segment *)session->segments->pdata[0])->track)
		session->earlier_s = NAN;
}

static void add_session(GArray *sessions, const struct row_segment *first, const struct report *report)
{
	int64_t skipped_ns = report->request.rows.from_ns;
	struct session session = {
		.capture = first->capture,
		.boot = first->dump->boot,
		.pid = first->track->subject.pid,
		.segments = g_ptr_array_new(),
		.has_times = first->track->kind->start_cell != NO_CELL,
		.has_intervals = source_infos[first->track->kind->source].has_present_intervals,
		.first_ns = wrapping_add(first->zero_ns, skipped_ns),
		.skipped_s = ns_to_s(skipped_ns),
		.fastest_ns = INT64_MAX,
		.gaps = g_array_new(false, false, sizeof(struct poll_gap)),
		.earlier_s = NAN,
	};
	g_array_append_val(sessions, session);
}

GArray *sessions_of(const struct app *app, const struct report *report)
{
	g_autoptr(GPtrArray) segments = g_ptr_array_new();
	for (guint i = 0; i < app->rows.segments->len; i++)
		g_ptr_array_add(segments, &g_array_index(app->rows.segments, struct row_segment, i));
	g_ptr_array_sort(segments, by_session);

	GArray *sessions = array_new_with_clear(sizeof(struct session), session_clear);
	for (guint i = 0; i < segments->len; i++) {
		if (!i || compare_sessions_of(segments->pdata[i - 1], segments->pdata[i]) != 0)
			add_session(sessions, segments->pdata[i], report);
		g_ptr_array_add(g_array_index(sessions, struct session, sessions->len - 1).segments,
				segments->pdata[i]);
	}
	for (guint i = sessions->len; i-- > 0;) {
		measure(&g_array_index(sessions, struct session, i), report);
		if (!g_array_index(sessions, struct session, i).frames)
			g_array_remove_index_fast(sessions, i);
	}
	g_array_sort(sessions, by_labels_and_time);
	struct session *all = (void *)sessions->data;
	for (guint i = 1; i < sessions->len; i++) {
		all[i].offset = all[i - 1].offset + all[i - 1].length;
		if (all[i].boot != all[i - 1].boot &&
		    labels_compare(&all[i].capture->labels, &all[i - 1].capture->labels) == 0)
			all[i].is_one_of_several_boots = all[i - 1].is_one_of_several_boots = true;
	}
	return sessions;
}

void session_each_timing(const struct session *session, timing_visitor *visit, void *context)
{
	double number = 0;
	FOR_EACH_POINTER(const struct row_segment, segment, session->segments) {
		struct span packed = segment_timings(segment);
		for (struct timing timing = { 0 }; timings_next_real(&packed, &timing);)
			visit(session->has_times ? session_position_at(session, timing.start_ns) : ++number, &timing,
			      context);
	}
}

bool session_holds(const struct session *session, const struct row_segment *segment)
{
	return compare_sessions_of(session->segments->pdata[0], segment) == 0;
}

double session_position_of(const struct session *session, const struct worst_frame *worst)
{
	if (!session_holds(session, worst->segment))
		return NAN;
	if (session->has_times)
		return session_position_at(session, worst->timing.start_ns);
	double number = 0;
	FOR_EACH_POINTER(const struct row_segment, segment, session->segments) {
		struct span packed = segment_timings(segment);
		for (struct timing timing = { 0 }; timings_next_real(&packed, &timing);) {
			number++;
			if (segment == worst->segment && timing.duration_ns == worst->timing.duration_ns)
				return number;
		}
	}
	return NAN;
}
