/* Finds a process's frames among its slices, as Macrobenchmark's FrameTimingQuery does, or else by a fallback. */
#pragma once

#include "analyzer/model/trace_frame.h"
#include "analyzer/rules/threads/thread_model.h"

/* A finished actual slice of the frame timeline, on the clock of the threads' events. */
struct timeline_frame {
	struct frame_slice actual;
	int64_t due_ns; /* this and the next are of its expected slice; UNKNOWN if it has none */
	int64_t deadline_ns;
	bool is_janky;
	bool is_paired;
};

struct paired_frame {
	const struct frame_slice *slices[FRAME_THREAD_COUNT]; /* NULL for RenderThread under a fallback */
	const struct timeline_frame *timeline;                /* or NULL */
};

static inline int64_t paired_frame_start_ns(const struct paired_frame *frame)
{
	return frame->slices[MAIN_THREAD]->start_ns;
}

static inline int64_t paired_frame_end_ns(const struct paired_frame *frame)
{
	return (frame->slices[RENDER_THREAD] ?: frame->slices[MAIN_THREAD])->end_ns;
}

static inline int64_t paired_frame_duration_ns(const struct paired_frame *frame)
{
	return paired_frame_end_ns(frame) - paired_frame_start_ns(frame);
}

/* UNKNOWN without a deadline. */
int64_t paired_frame_overrun_ns(const struct paired_frame *frame);

struct process_frames {
	int32_t pid;
	enum frame_rule rule;
	const struct trace_thread *threads[FRAME_THREAD_COUNT]; /* either may be NULL */
	const GArray *do_frames; /* all of the main thread's, in order, those that drew nothing too; or NULL */
	GArray *frames;          /* of struct paired_frame, by start */
};

/*
 * `threads` are the process's watched threads. `timeline` holds its struct timeline_frame by start, and is NULL only
 * if the whole trace has no frame timeline. The result borrows from both, and its `frames` are the caller's.
 */
struct process_frames pair_frames(struct trace_thread *const *threads, size_t thread_count, GArray *timeline,
				  bool trace_has_frame_slices);
