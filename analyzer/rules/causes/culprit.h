/*
 * Whose work a frame's time went on. A frame's "delay" and "sync wait" are not work of its own: it waited for a thread
 * that was busy. Where the rows before it show that thread at work, the wait belongs to the stage that they were in.
 */
#pragma once

#include "analyzer/model/frame.h"

enum culprit {
	CULPRIT_OTHER_WORK, /* the main thread was not free, and no earlier row of the window accounts for it */
	CULPRIT_INPUT,
	CULPRIT_ANIMATION,
	CULPRIT_LAYOUT,
	CULPRIT_DRAW,
	CULPRIT_MAIN_THREAD, /* all of the above, which a stage table does not tell apart */
	CULPRIT_UPLOAD,
	CULPRIT_RENDER_THREAD,
	CULPRIT_BUFFER_WAIT,
	CULPRIT_GPU,
	CULPRIT_COUNT
};

struct culprit_times {
	int64_t total_ns[CULPRIT_COUNT];
	int64_t inherited_ns[CULPRIT_COUNT]; /* the part that was a wait for an earlier frame */
};

/* `frames` are consecutive rows of one window. All times are 0 for a kind that has no such stages. */
struct culprit_times culprit_times_of(const struct frame_kind *kind, const struct frame *frames, size_t index);

bool stage_is_own_work(const struct frame_kind *kind, int stage);

/* What slow frames were waiting for, where the stage to blame is only a wait. */
enum wait_cause {
	WAIT_NONE, /* the stage is their own work */
	WAIT_FOR_FRAME_BEFORE,
	WAIT_FOR_OTHER_WORK,
};

/*
 * What took the greater part of `stage` in the `slow` frames. `rows` holds struct frame in replay order: those frames
 * and the ones before them. The stage may be -1.
 */
enum wait_cause wait_cause_of(const struct frame_kind *kind, int stage, const struct frame *slow, size_t slow_count,
			      const GArray *rows);
