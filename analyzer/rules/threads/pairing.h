/* Finds a process's frames among its slices, as Macrobenchmark's FrameTimingQuery does, or else by a fallback. */
#pragma once

#include "analyzer/model/trace_frame.h"
#include "analyzer/rules/threads/thread_model.h"

/* A finished actual slice of the frame timeline, on the clock of the threads' events. */
struct timeline_frame {
	struct time_range actual;
	int64_t due_ns; /* this and the next are of its expected slice; UNKNOWN if it has none */
	int64_t deadline_ns;
	int64_t cookie;
	int32_t pid;
	bool is_janky;
};

/* The order of a trace's timeline: by process, and then by start. */
int timeline_frame_compare(const void *a, const void *b);

struct paired_frame {
	struct time_range slices[FRAME_THREAD_COUNT];
	struct timeline_frame timeline;
	uint32_t do_frame_index; /* among its process's; the frames of two windows can share one */
	bool has_draw;           /* false under a fallback, where RenderThread has no slice */
	bool has_timeline;
};

/* NULL if the thread has none. */
static inline const struct time_range *paired_frame_slice(const struct paired_frame *frame, enum frame_thread thread)
{
	return thread == MAIN_THREAD || frame->has_draw ? &frame->slices[thread] : NULL;
}

static inline int64_t paired_frame_start_ns(const struct paired_frame *frame)
{
	return frame->slices[MAIN_THREAD].start_ns;
}

static inline int64_t paired_frame_end_ns(const struct paired_frame *frame)
{
	return frame->slices[frame->has_draw ? RENDER_THREAD : MAIN_THREAD].end_ns;
}

/* The main thread can go on after DrawFrame has ended. */
static inline int64_t paired_frame_last_ns(const struct paired_frame *frame)
{
	return MAX(frame->slices[MAIN_THREAD].end_ns, paired_frame_end_ns(frame));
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
	struct paged_array *do_frames; /* all of the main thread's, in order, those that drew nothing too; or NULL */
	struct paged_array *frames;    /* of struct paired_frame, by start */
};

/* What all the processes of a trace are paired with. */
struct pairing_setting {
	const struct thread_model *model;
	struct paged_array *timeline; /* of struct timeline_frame, sorted; NULL if the trace has no frame timeline */
	int64_t whole_until_ns;       /* frames that go on after it are left out */
};

/* `threads` are the process's watched threads, from which the result borrows. */
struct process_frames pair_frames(const struct pairing_setting *setting, struct trace_thread *const *threads,
				  size_t thread_count);
void process_frames_clear(struct process_frames *process);
