/* What the traces of an entry say of the slow frames of its series: their causes, and what their threads were doing. */
#pragma once

#include "analyzer/results/frames/anatomy.h"
#include "analyzer/results/series/frame_series.h"

enum {
	MAX_FRAME_ACTIVITIES = 10
};

struct traced_frame {
	guint index; /* in the series */
	const struct traced_process *process;
	int64_t start_ns; /* of its doFrame, on the trace's clock */
	int64_t duration_ns;
	const struct cause_share *shares;
	size_t share_count;

	/* On the path that the frame waited for. The numbers are those of the `why`'s activities. */
	int64_t state_ns[FRAME_THREAD_COUNT][THREAD_STATE_COUNT];
	struct activity_time activities[MAX_FRAME_ACTIVITIES]; /* the longest first */
	size_t activity_count;
	const struct anatomy *anatomy; /* NULL for all but the worst few */
};

struct traced_frames {
	GArray *frames;   /* of struct traced_frame, by start */
	int64_t left_out; /* slow frames that have only their causes in the series */
	GArray *shares;   /* which the frames borrow from, as from the next */
	GArray *anatomies;
	int64_t anatomies_left_out; /* of `frames`, for want of room */
};

/* Sets the causes of all the slow frames in the series, and returns their share of those that fit one page. */
struct traced_frames traced_frames_of(struct frame_series *series, const struct catalog *catalog, double share_of_page);
void traced_frames_clear(struct traced_frames *traced);

/* The index of the share's cause among those that the `why` lists, or -1. */
int listed_cause_of(const struct why *why, const struct cause_share *share);
