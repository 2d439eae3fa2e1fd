/*
 * What is kept of a trace's threads. A process comes first. Its activities, frames and path times follow, and each
 * activity comes before the first record that gives its number. All times are on the trace's own clock.
 */
#pragma once

#include "analyzer/base/number.h"
#include "analyzer/model/ftrace_event.h"

/* Causes and rules are stored by name, and the other enums of this file by number. */
enum frame_thread {
	MAIN_THREAD, /* or the thread that runs doFrame in its place */
	RENDER_THREAD,
	FRAME_THREAD_COUNT
};

enum trace_cause {
	CAUSE_OTHER,
	CAUSE_INFLATION,
	CAUSE_BINDING,
	CAUSE_LAYOUT,
	CAUSE_COMPOSITION,
	CAUSE_TEXT,
	CAUSE_RECORDING,
	CAUSE_BINDER,
	CAUSE_LOCK,
	CAUSE_GC,
	CAUSE_COLD_CODE,
	CAUSE_IMAGES,
	CAUSE_UPLOAD,
	CAUSE_SHADERS,
	CAUSE_LAYERS,
	CAUSE_DRAWING,
	CAUSE_BUFFER_WAIT,
	CAUSE_CPU_WAIT,
	CAUSE_IO_WAIT,
	CAUSE_LITTLE_CORE,
	CAUSE_SLOW_CLOCK,
	TRACE_CAUSE_COUNT,
	NO_CAUSE = TRACE_CAUSE_COUNT
};

/* How a process's frames were found, the best way first. */
enum frame_rule {
	FRAME_RULE_TIMELINE,       /* doFrame and DrawFrame with one id, and the frame timeline's slices */
	FRAME_RULE_PAIRED,         /* a DrawFrame and the doFrame in which it starts */
	FRAME_RULE_UNNAMED_RENDER, /* the same, where no thread is known to be RenderThread */
	FRAME_RULE_NESTED,         /* the same, where doFrame is always inside another slice */
	FRAME_RULE_MAIN_ONLY,
	FRAME_RULE_OTHER_THREAD,
	FRAME_RULE_TRAVERSALS,
	FRAME_RULE_TIMELINE_ONLY,
	FRAME_RULE_COUNT
};

enum period_basis {
	PERIOD_GIVEN,
	PERIOD_VSYNC_COUNTER,
	PERIOD_FRAME_SPACING,
	PERIOD_ASSUMED,
};

/* What a trace cannot tell. */
enum trace_blind_spot {
	BLIND_NO_SCHEDULING = 1 << 0,
	BLIND_NO_WAKES = 1 << 1,
	BLIND_LOST_EVENTS = 1 << 2,
	BLIND_GUESSED_CORES = 1 << 3,
	BLIND_UNKNOWN_CORES = 1 << 4,
	BLIND_NO_FREQUENCY = 1 << 5,
	BLIND_NO_BINDER = 1 << 6,
	BLIND_NO_SLICES = 1 << 7,
	BLIND_NO_DEADLINES = 1 << 8,
	BLIND_SPOT_COUNT = 9
};

struct trace_process {
	const char *package; /* this and the next are NULL if the trace does not name the process */
	const char *process;
	int64_t pid;
	int64_t tids[FRAME_THREAD_COUNT]; /* UNKNOWN for a thread that it lacks */
	enum frame_rule rule;
	int64_t trace_start_ns; /* this and the next are the times of the trace's first and last event */
	int64_t trace_end_ns;
	int64_t period_ns;
	enum period_basis period_basis;
	int64_t blind_spots;
};

/*
 * The critical path of a frame runs from when it was due to start, along the main thread to the start of DrawFrame,
 * along RenderThread to its end, and on until the GPU is done.
 */
enum path_part {
	PATH_ON,    /* inside the frame's doFrame or DrawFrame, and on the path */
	PATH_OFF,   /* inside them, while the frame did not wait for this thread */
	PATH_DELAY, /* on the path but outside them, such as a message that ran before doFrame */
};

/* These stand in for a slice's name. */
#define SLICE_NONE "(no slice)"
#define SLICE_EARLIER_FRAME "(an earlier slow frame)"
#define SLICE_GPU "(the GPU)"

/* One thing that a thread can be doing. */
struct trace_activity {
	int64_t number; /* from 0, within its process */
	enum frame_thread thread;
	enum path_part part;
	enum trace_cause cause;
	enum thread_state state;
	const char *slice;   /* the innermost one, with its ids and numbers folded */
	const char *example; /* one such name as it was written */
	const char *peer;    /* whom the thread ran behind, called or was woken by; NULL if unknown, or not slow */
};

struct activity_time {
	int64_t activity;
	int64_t time_ns;
};

/* Where a thread ran while it was on the path. */
struct core_use {
	int64_t running_ns;
	int64_t little_ns;
	int64_t mean_khz; /* UNKNOWN if the trace does not say */
};

enum frame_pace {
	PACE_SMOOTH,
	PACE_SLOW,       /* janky, and the app was late; or it started more than a period late */
	PACE_COMPOSITOR, /* janky, though the app met its deadline */
	PACE_QUEUED,     /* past its deadline but not janky, as when frames wait in a full queue at a steady rate */
	PACE_DOUBTFUL,   /* events are missing for some of its time */
	FRAME_PACE_COUNT
};

/* The time in each activity: of one slow frame, or added up over several frames of another pace, to save space. */
struct path_times {
	enum frame_pace pace;
	int64_t frame_count;
	int64_t start_ns; /* this and the next are of the first frame */
	int64_t duration_ns;
	int64_t follows_ns; /* the start of the slow frame that filled the queue which this one waited in; or UNKNOWN */
	struct core_use cores[FRAME_THREAD_COUNT];
	const struct activity_time *times;
	size_t time_count;
};

/* Over a whole doFrame or DrawFrame. UNKNOWN where the trace does not say. */
struct thread_times {
	int64_t state_ns[THREAD_STATE_COUNT];
	int64_t io_wait_ns; /* part of the uninterruptible time */
	int64_t binder_ns;  /* in any state */
};

struct self_time {
	enum frame_thread thread;
	const char *name; /* as it was written */
	int64_t activity; /* one whose example is this very name, which is shorter to store; or UNKNOWN */
	int64_t self_ns;
};

/* A bar of a frame's anatomy: a slice, or with a NULL name a spell in one state. */
struct anatomy_bar {
	enum frame_thread thread;
	int64_t start_ns; /* from the frame's start, so negative before doFrame */
	int64_t duration_ns;
	const char *name;
	int64_t depth;
	enum trace_cause cause;
	enum thread_state state;
	int64_t core; /* this and the next are of a running thread; else UNKNOWN and false */
	bool is_little;
};

struct trace_frame {
	int64_t start_ns;
	int64_t duration_ns;
	int64_t overrun_ns; /* UNKNOWN without a frame timeline */
	int64_t delay_ns;   /* from when it was due until it started */
	bool is_janky;
	enum frame_pace pace;
	enum trace_cause cause; /* NO_CAUSE unless it is slow */
	struct thread_times threads[FRAME_THREAD_COUNT];
	const struct self_time *slices; /* of janky and slow frames, and of a process's longest */
	size_t slice_count;
	int64_t deadline_ns; /* from its start; without a frame timeline, the period. It is stored only with bars */
	const struct anatomy_bar *bars; /* of a process's worst few frames */
	size_t bar_count;
};

struct cause_info {
	const char *name;  /* in JSON and SQL */
	const char *title; /* for people */
	const char *remedy;
};

struct frame_rule_info {
	const char *name;
	const char *meaning; /* completes "A frame is ..." */
	bool is_drawn;       /* its frames are known to have drawn something */
};

extern const struct cause_info cause_infos[TRACE_CAUSE_COUNT];
extern const struct frame_rule_info frame_rule_infos[FRAME_RULE_COUNT];
extern const char *const frame_thread_names[FRAME_THREAD_COUNT];
extern const char *const thread_state_names[THREAD_STATE_COUNT];

/* By the number of the bit. */
extern const struct blind_spot_info {
	const char *name;
	const char *meaning; /* with what to record instead */
} blind_spot_infos[BLIND_SPOT_COUNT];

enum trace_cause trace_cause_named(const char *name); /* CAUSE_OTHER if there is none */
enum frame_rule frame_rule_named(const char *name);   /* the first if there is none */
