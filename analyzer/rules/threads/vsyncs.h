/* The display's period, and when a frame was due, in a trace that has no frame timeline to say so. */
#pragma once

#include "analyzer/rules/threads/pairing.h"

struct display_period {
	int64_t period_ns; /* the usual one */
	enum period_basis basis;
	const GArray *vsyncs_ns;
	GArray *local_ns; /* the period during each run of vsyncs; empty unless the counter is the basis */
};

/* The period is `given_ns` if that is known, else the spacing of the vsync counter, else that of the frames. */
struct display_period display_period_of(const struct thread_model *model, const struct process_frames *process,
					int64_t given_ns);
void display_period_clear(struct display_period *period);

/* A phone can change its refresh rate during a trace. */
int64_t display_period_at(const struct display_period *period, int64_t time_ns);

/*
 * The first vsync that the frame could have been asked for: the one after the frame before, if an animation may have
 * been running, and else the last before its start. Its own start if the trace has no such vsync.
 */
int64_t earliest_vsync_ns(const struct thread_model *model, const struct process_frames *process,
			  const struct paired_frame *frame, int64_t period_ns);

/* The first vsync at or after a time; INT64_MAX if there is none. */
int64_t vsync_from_ns(const struct thread_model *model, int64_t time_ns);
