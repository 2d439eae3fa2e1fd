/*
 * Ranks the causes of slow frames by their excess: the time that they took on the critical path, less the mean of the
 * smooth frames. A cause counts only in the frames where it is a real part of the excess, so noise does not add up.
 * Work that was slower for running on a little core or at a low frequency gives that part of its excess to those.
 */
#pragma once

#include "analyzer/rules/causes/activities.h"

enum {
	MAX_RANKED_NAMES = 5
};

struct ranked_name {
	const char *name;
	const char *example; /* of a slice */
	int64_t time_ns;     /* a slice's excess; all of the time spent on a peer */
};

/* One cause on one thread. Each slice that implies no cause, such as one of the app's own, is ranked by itself. */
struct ranked_cause {
	guint id; /* unique within its ranking */
	enum trace_cause cause;
	enum frame_thread thread;
	bool is_consequence; /* of an earlier slow frame, which filled the buffer queue */
	bool lacks_markers;  /* the trace of its worst frame has none to name the work; for the caller to set */
	int64_t frames;
	int64_t excess_ns;
	int64_t delay_ns;        /* the part of the excess that lay outside the frames' own slices */
	enum thread_state state; /* in which most of the excess was spent */
	struct ranked_name slices[MAX_RANKED_NAMES];
	size_t slice_count;
	struct ranked_name peers[MAX_RANKED_NAMES]; /* those that had a tenth of its time or more */
	size_t peer_count;

	int64_t worst_excess_ns; /* this and the next three are of the frame in which it cost most */
	int64_t worst_start_ns;  /* for a consequence, the start of the slow frame that led to it */
	int64_t worst_duration_ns;
	int64_t worst_tag;

	/* The thread's running time in its frames, and in the smooth ones. NAN where that is unknown. */
	double little_share;
	double smooth_little_share;
	double mean_khz;
	double smooth_mean_khz;
};

/* A slow frame in which a cause counts. */
struct cause_share {
	guint cause_id;
	int64_t frame_number; /* the frames of two layers can have one start and duration */
	int64_t tag;
	int64_t start_ns;
	int64_t duration_ns;
	int64_t excess_ns;
};

struct cause_ranking;

/* The times that are added use the numbers of `activities`, which may grow meanwhile, and must outlive the result. */
struct cause_ranking *cause_ranking_new(const struct activities *activities);
void cause_ranking_free(struct cause_ranking *ranking);
DEFINE_AUTO_FREE(cause_ranking, cause_ranking_free)

/* All smooth frames come first. With none, the excess is the whole time. */
void cause_ranking_add_smooth(struct cause_ranking *ranking, const struct path_times *times);

/* Returns the frame's largest cause, or NO_CAUSE if nothing took longer than usual. `tag` is the caller's own. */
enum trace_cause cause_ranking_add_slow(struct cause_ranking *ranking, const struct path_times *times, int64_t tag);

/* An array of struct ranked_cause, the largest excess first, without those that hardly matter. */
GArray *cause_ranking_list(const struct cause_ranking *ranking);

/* From now on each slow frame appends its struct cause_share to `shares`, for causes that end up unlisted too. */
void cause_ranking_keep_shares(struct cause_ranking *ranking, GArray *shares);
