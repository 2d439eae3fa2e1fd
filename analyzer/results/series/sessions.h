/*
 * An entry's rows along time. A session is the rows that share a clock: one process in one boot and iteration. A
 * position in it is the seconds since its first row or, for rows without times, the number of the frame. Nothing is
 * kept per frame.
 */
#pragma once

#include "analyzer/results/report/report.h"

/* Frames that the device counted between two polls, and overwrote before the second. */
struct poll_gap {
	double from;
	double to;
	int64_t lost_frames; /* 0 if the source does not count them */
};

struct session {
	const struct capture *capture; /* of its first segment */
	guint boot;
	bool is_one_of_several_boots; /* with its labels */
	int64_t pid;
	GPtrArray *segments; /* of struct row_segment */
	bool has_times;
	bool has_intervals; /* a frame's duration lies before its time, and not after */
	int64_t first_ns;
	double skipped_s; /* before position 0, if the report leaves the first rows out */
	double length;
	double offset; /* where it begins, with all sessions laid end to end */
	int64_t frames;
	int64_t janky_frames;
	int64_t fastest_ns;
	int64_t slowest_ns;
	GArray *gaps; /* of struct poll_gap */

	int64_t earlier_frames; /* counted before the first row */
	double earlier_s; /* from the reset of the counters to the first row; NAN if unknown, or for several windows */
};

/* Returns an array of struct session, by labels and then by time. Each has at least one frame. */
GArray *sessions_of(const struct app *app, const struct report *report);

typedef void timing_visitor(double position, const struct timing *timing, void *context);

/* Frames are visited window by window, so positions need not ascend. */
void session_each_timing(const struct session *session, timing_visitor *visit, void *context);

bool session_holds(const struct session *session, const struct row_segment *segment);

/* Returns NAN if the frame is not in the session. */
double session_position_of(const struct session *session, const struct worst_frame *worst);

static inline double session_position_at(const struct session *session, int64_t time_ns)
{
	return ns_to_s(wrapping_sub(time_ns, session->first_ns));
}
