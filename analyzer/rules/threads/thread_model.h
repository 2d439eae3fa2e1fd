/*
 * The threads of a trace, fed its events in order of time. Every thread has a name, a state and a depth of slices.
 * One that takes part in frames is *watched* from then on: it also gets a history and a list of its frame slices.
 */
#pragma once

#include "analyzer/base/paged_array.h"
#include "analyzer/rules/threads/cores.h"
#include "analyzer/rules/threads/history.h"

/* Once one of these limits is passed, the model takes no more events. */
enum {
	MAX_TRACE_THREADS = 65536,
	MAX_WATCHED_THREADS = 1024,
	MAX_SLICE_DEPTH = 1000, /* of a watched thread */
	MAX_FRAME_SLICES = 1500000,
	MAX_TRACE_LOSSES = 100000,
};

enum frame_slice_type {
	SLICE_DO_FRAME, /* at depth 0 */
	SLICE_NESTED_DO_FRAME,
	SLICE_DRAW_FRAME,
	SLICE_TRAVERSALS,
	FRAME_SLICE_TYPE_COUNT
};

struct frame_slice {
	int64_t start_ns;
	int64_t end_ns;
	int64_t id; /* the vsync id in its name, from Android 12; else UNKNOWN */
};

struct thread_watch {
	struct thread_history *history;
	struct paged_array *slices[FRAME_SLICE_TYPE_COUNT]; /* of struct frame_slice: the finished ones, in order */
	struct frame_slice open[FRAME_SLICE_TYPE_COUNT];
	int64_t open_depths[FRAME_SLICE_TYPE_COUNT]; /* the thread's depth inside each; 0 if none is open */
	bool is_in_binder;
};

struct trace_thread {
	int32_t tid;
	int32_t pid;        /* NO_TID if unknown */
	bool is_pid_stated; /* a process list or a column gave the pid, so markers cannot change it */
	bool expects_frames;
	bool is_render;     /* by its name */
	char name[16];      /* as the kernel keeps it; empty if unknown */
	char *process_name; /* of a main thread whose process a list names; else NULL */
	enum thread_state state;
	int64_t state_since_ns;
	int64_t depth;
	guint known_losses;
	struct thread_watch *watch; /* or NULL */
};

struct time_range {
	int64_t start_ns;
	int64_t end_ns;
};

enum {
	RECENT_THREADS = 1024
};

struct thread_model {
	struct byte_store *history_store;
	struct byte_store *frame_store;
	GHashTable *threads;                         /* of struct trace_thread, by tid */
	struct trace_thread *recent[RECENT_THREADS]; /* indexed by the tid's low bits, to spare most events a lookup */
	GPtrArray *watched;                          /* of the same */
	GPtrArray *window_packages;                  /* the packages that counters name */
	struct trace_cores cores;
	GArray *vsyncs_ns; /* the ticks of the counter VSYNC-app, or of Android 4's VSYNC */
	bool has_app_vsyncs;
	GArray *losses;   /* of struct time_range, by their ends */
	int64_t first_ns; /* UNKNOWN before the first event */
	int64_t last_ns;
	int64_t frame_slice_count;
	uint32_t seen_types; /* a bit for each enum ftrace_type */
	char *refusal;       /* the limit that was passed, as in "more than 65,536 threads"; or NULL */
};

struct thread_model *thread_model_new(struct byte_store *history_store, struct byte_store *frame_store);
void thread_model_free(struct thread_model *model);
DEFINE_AUTO_FREE(thread_model, thread_model_free)

/* Forgets all but names, to take another trace of the same device. */
void thread_model_restart(struct thread_model *model);

/* An event that is earlier than the one before it counts as simultaneous. */
void thread_model_add(struct thread_model *model, const struct ftrace_event *event);
void thread_model_finish(struct thread_model *model);

/* `pid` may be NO_TID, and `name` empty. A name from an event outweighs this one. */
void thread_model_describe(struct thread_model *model, int32_t tid, int32_t pid, struct span name);
void thread_model_name_process(struct thread_model *model, int32_t pid, struct span name);

/* Watches the main thread and RenderThread of a process that is known to have frames. */
void thread_model_expect_frames(struct thread_model *model, int32_t pid);

/* NULL if the trace never mentions it. */
const struct trace_thread *thread_model_find(const struct thread_model *model, int32_t tid);

/* Returns the name that a list of processes gives, else the main thread's, else NULL. A thread's name may have lost
 * its start, which is restored if a window's name has it. */
char *thread_model_process_name(const struct thread_model *model, int32_t pid);

static inline bool thread_model_has(const struct thread_model *model, enum ftrace_type type)
{
	return model->seen_types & 1u << type;
}

static inline bool is_render_thread(const struct trace_thread *thread)
{
	return thread->is_render;
}
