/* One frame with all that its two threads did around it, and what is needed to put names to that. */
#pragma once

#include "analyzer/rules/causes/activities.h"
#include "analyzer/rules/causes/slice_names.h"
#include "analyzer/rules/threads/pairing.h"

/* What a slice means for the frame, which depends on the slices that enclose it. */
struct slice_meaning {
	const struct slice_name *name;
	enum trace_cause running_cause; /* of the innermost slice that implies one; running is never a buffer wait */
	enum trace_cause waiting_cause;
};

struct frame_scene {
	const struct thread_model *model;
	const struct core_classes *classes;
	const struct process_frames *process;
	const struct paired_frame *frame;
	int64_t due_ns; /* at or before its start */
	/* Until these times each thread was in an earlier slow frame, which takes the blame. */
	int64_t earlier_until_ns[FRAME_THREAD_COUNT];
	struct thread_cut cuts[FRAME_THREAD_COUNT];               /* both cover the frame from when it was due */
	const struct slice_meaning *meanings[FRAME_THREAD_COUNT]; /* by slice; that at NO_SLICE is valid too */
};

/* The index of the first step that ends after the time. */
static inline size_t cut_step_after(const struct thread_cut *cut, int64_t time_ns)
{
	size_t low = 0;
	for (size_t high = cut->step_count; low < high;) {
		size_t middle = (low + high) / 2;
		if (cut->steps[middle].end_ns <= time_ns)
			low = middle + 1;
		else
			high = middle;
	}
	return low;
}

/* The steps of a cut between two times, clipped to them. */
struct step_walk {
	const struct thread_cut *cut;
	struct time_range range;
	size_t next;
	struct cut_step step;
};

static inline struct step_walk step_walk_of(const struct thread_cut *cut, int64_t from_ns, int64_t to_ns)
{
	return (struct step_walk){ cut,
				   { from_ns, to_ns },
				   from_ns < to_ns ? cut_step_after(cut, from_ns) : cut->step_count };
}

static inline bool step_walk_next(struct step_walk *walk)
{
	if (walk->next == walk->cut->step_count || walk->cut->steps[walk->next].start_ns >= walk->range.end_ns)
		return false;
	walk->step = walk->cut->steps[walk->next++];
	walk->step.start_ns = MAX(walk->step.start_ns, walk->range.start_ns);
	walk->step.end_ns = MIN(walk->step.end_ns, walk->range.end_ns);
	return true;
}

/* Fills an array of struct slice_meaning, and returns what `meanings` of a scene should point to. */
const struct slice_meaning *slice_meanings_of(const struct thread_cut *cut, struct slice_names *names,
					      GArray *meanings);
