/* One event of the kernel's tracer, in the same form whether a Perfetto trace or a text held it. */
#pragma once

#include "analyzer/base/span.h"

enum {
	NO_TID = -1,
	IDLE_TID = 0,
};

/* Stored by number. */
enum thread_state {
	STATE_UNKNOWN,
	STATE_RUNNING,
	STATE_RUNNABLE,
	STATE_SLEEPING,
	STATE_UNINTERRUPTIBLE,
	THREAD_STATE_COUNT
};

/* Each comment says what `target`, `value` and `text` hold for that type. */
enum ftrace_type {
	FTRACE_MARKER,          /* text: what the thread wrote */
	FTRACE_SWITCH,          /* target, text: the next thread and its name; value: the state that `tid` is left in */
	FTRACE_WAKING,          /* target: the thread that is woken; value: 1 if an interrupt woke it, and not `tid` */
	FTRACE_WAKEUP,          /* the same, a little later. Many traces have only one of the two */
	FTRACE_WAKEUP_NEW,      /* the same, for a thread that was just made */
	FTRACE_BLOCKED_REASON,  /* target: a thread; value: 1 if it was last blocked on I/O */
	FTRACE_FREQUENCY,       /* target: a core; value: its kHz */
	FTRACE_RENAME,          /* target, text: a thread and its name */
	FTRACE_BINDER_CALL,     /* target: the process that is called. Only calls that wait for a reply */
	FTRACE_BINDER_RECEIVED, /* nothing */
	FTRACE_LOSS,            /* nothing: events of this core were lost before this time */
};

struct ftrace_event {
	int64_t time_ns; /* plausible, and not negative */
	enum ftrace_type type;
	int32_t core;
	int32_t tid; /* that was running; NO_TID means whichever thread the core last switched to */
	int32_t target;
	int64_t value;
	struct span text; /* borrowed; any bytes */
};

enum {
	BINDER_FLAG_ONE_WAY = 1
};
