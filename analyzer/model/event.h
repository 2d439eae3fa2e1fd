/* Anything on a time line that is not a frame or a CPU sample: a stall, an ANR, a launch, a wait, a kill. */
#pragma once

#include "analyzer/rules/clock/stamp.h"

enum event_kind {
	EVENT_SKIPPED_FRAMES,
	EVENT_LONG_FRAME,
	EVENT_ANR,
	EVENT_LAUNCH,
	EVENT_FULLY_DRAWN,
	EVENT_SLOW_MESSAGE,
	EVENT_SLOW_INPUT,
	EVENT_LOCK_WAIT,
	EVENT_BINDER_WAIT,
	EVENT_GC_WAIT,
	EVENT_GC_PAUSE,
	EVENT_LOW_MEMORY_KILL,
	EVENT_VR_FRAMES,
	EVENT_PSS,

	EVENT_PROCESS_START,
	EVENT_PROCESS_SEEN,  /* the pid had this name at this time */
	EVENT_LOG_SPAN,      /* a log's earliest or latest line; it has a pid if all of the log's lines have the same */
	EVENT_CLOCK_READING, /* its stamp is a local time with a zone, and its value that moment on the boot clock */
	EVENT_KIND_COUNT
};

enum event_role {
	EVENT_ROLE_STALL, /* the app did not draw or answer; overlapping ones are one stall */
	EVENT_ROLE_WAIT,  /* a thread was held up, which may explain a stall */
	EVENT_ROLE_OTHER,
	EVENT_ROLE_CONTEXT, /* only helps to place and name the others, and does not make a file a capture */
};

/* How to tell that records from different sources are of one event. Copies of one line are always joined. */
enum event_match {
	MATCH_NEVER,
	MATCH_NAME_AND_VALUE,
	MATCH_THREAD_AND_LENGTH,
	MATCH_LATEST_OF_PROCESS,
	MATCH_PID,
	MATCH_COUNT
};

struct event_kind_info {
	const char *name;  /* stored, and shown in SQL and JSON */
	const char *title; /* a noun for people */
	const char *unit;  /* of the value; NULL if it has none */
	enum event_role role;
	enum event_match match;
};

extern const struct event_kind_info event_kinds[EVENT_KIND_COUNT];

/* Returns EVENT_KIND_COUNT for an unknown name. */
enum event_kind event_kind_named(const char *name);

/* Where a record was printed. If an event has several records, the one whose source is listed first is shown. */
enum event_source {
	FROM_ANR_TRACE,
	FROM_DROPBOX_FILE,
	FROM_LOG,
	FROM_EVENT_LOG,
	FROM_VENDOR_LOG,
	FROM_KERNEL_LOG,
	FROM_DROPBOX_LIST,
	FROM_COMMAND, /* the output of `am start` or dumpsys */
	EVENT_SOURCE_COUNT
};

/* The names are stored. An unknown name gives FROM_COMMAND. */
const char *event_source_name(enum event_source source);
enum event_source event_source_named(const char *name);

/* One record of an event. It holds numbers and names (processes, components, threads, methods), never log text. */
struct event {
	enum event_kind kind;
	enum event_source source;
	int64_t line;
	struct stamp stamp;      /* of its end, which is when logs print it; it starts `duration_ns` earlier */
	bool is_of_earlier_boot; /* so its times cannot be put on the frames' clock */
	int64_t duration_ns;
	int64_t pid;
	int64_t tid;
	const char *process;
	const char *package; /* only where it is not that of the process */
	const char *name;    /* what it is about: a component, a method, a handler */
	double value;        /* NAN if it has none */
	const char *details; /* a JSON object, or NULL */
	int64_t digest;      /* of the printed text, by which copies of a line are known */
};

/* Returns an event with these three members set, and the others unknown. */
struct event event_of(enum event_kind kind, enum event_source source, int64_t line);

/* The keys of `details` that rules and results read. */
#define DETAIL_INTENDED_VSYNC "intended_vsync_ns"
#define DETAIL_FRAME_COMPLETED "frame_completed_ns"
#define DETAIL_INTERVAL "interval_ns"
#define DETAIL_IS_INTERVAL_ASSUMED "is_interval_assumed"
#define DETAIL_REFRESH_HZ "refresh_hz"
#define DETAIL_STALE_FRAMES "stale_frames"
#define DETAIL_LAUNCH_STATE "launch_state"
#define DETAIL_PHASE "phase"
#define DETAIL_THREAD "thread"
#define DETAIL_OOM_SCORE "oom_score_adj"
#define DETAIL_REASON "reason"
#define DETAIL_TIMEOUT "timeout_ms"
#define DETAIL_STATE "state"
#define DETAIL_TOP_FRAME "top_frame"
#define DETAIL_APP_FRAME "app_frame"
#define DETAIL_IS_IDLE "is_idle"
#define DETAIL_LOCK_OWNERS "lock_owners"
#define DETAIL_IS_DEADLOCK "is_deadlock"
#define DETAIL_CPU_PRESSURE "cpu_pressure_pct"
#define DETAIL_MEMORY_PRESSURE "memory_pressure_pct"
#define DETAIL_IO_PRESSURE "io_pressure_pct"

/* What the times of events can be compared on. Stored by number, which analyzer/store/events.c relies on. */
enum time_axis {
	AXIS_LOCAL = 0,
	AXIS_MONOTONIC = 1,
	AXIS_LINES = 2, /* a text without times has only the order of its lines, and is an axis of its own */
};

/* An event after counting once: all of its records joined, named and placed in time. */
struct counted_event {
	int64_t capture_id; /* of the record that is shown for the event */
	struct event event; /* with its package, wherever that is known */
	unsigned sources;   /* a bit for each source that tells of it */
	enum time_axis axis;
	int64_t moment;   /* of its end on that axis: milliseconds, or a line */
	bool has_year;    /* otherwise the year of a local time is only a guess, and is never shown */
	int64_t unix_ms;  /* of its end */
	int64_t start_ns; /* on the frames' clock */
	bool is_start_approximate;
};
