/*
 * An entry's frames one by one, for a page that zooms. Where there are too many, the series says less of the ordinary
 * ones: first it leaves out their details, and then it keeps only the slowest of each few. It never drops a spike,
 * which is a janky frame, one without a duration, or one above the entry's 99th percentile.
 */
#pragma once

#include "analyzer/results/series/sessions.h"

struct series_limits {
	int64_t stride;        /* one ordinary frame stands for at most this many */
	double detailed_share; /* of the frames; janky ones come first, and then the slowest */
};

/* The limits under which `frames` frames, of any number of entries, fit one page. */
struct series_limits series_limits_for(int64_t frames);

struct frame_detail {
	const struct row_segment *segment;
	int64_t line;                  /* this and all the rest may be UNKNOWN */
	int64_t overrun_ns;            /* past its deadline */
	int64_t stages_ns[MAX_STAGES]; /* as many as its kind has */
};

struct series_frame {
	int64_t position_us; /* in its session. A frame without a time is at its number of seconds */
	int64_t duration_ns; /* UNKNOWN if it has no true one */
	int64_t trace_ns;    /* see trace_time_ns(); UNKNOWN unless the entry has a `why` */
	guint stands_for;    /* itself and the faster frames that were left out for it */
	guint causes;        /* a bit for its enum culprit, or with a `why` for each index of its causes */
	guint detail;        /* 1 + its index in `details`, or 0 */
	bool is_janky;
	bool has_verdict;
};

struct frame_series {
	const struct app *app;
	GArray *sessions; /* of struct session */
	GArray *ends;     /* of guint: for each session, the index after its last frame */
	GArray *frames;   /* of struct series_frame, by session and then by position */
	GArray *details;  /* of struct frame_detail */
};

/* Reads all of the entry's rows from the store. */
struct frame_series frame_series_of(const struct report *report, const struct app *app, struct series_limits limits);
void frame_series_clear(struct frame_series *series);

static inline struct series_frame *series_frame_at(const struct frame_series *series, guint index)
{
	return &g_array_index(series->frames, struct series_frame, index);
}

/* The index of a session's first frame. The session after the last begins at the end. */
static inline guint series_session_start(const struct frame_series *series, guint session)
{
	return session ? g_array_index(series->ends, guint, session - 1) : 0;
}
