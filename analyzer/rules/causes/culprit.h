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
