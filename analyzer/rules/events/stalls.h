/*
 * A stall is a time in which one process did not draw or answer. Skipped frames, long frames and ANRs can all tell of
 * the same one, so those that overlap are joined. A stall is as long as their union, and lengths are never added.
 */
#pragma once

#include "analyzer/model/event.h"

/* The shortest timeout after which Android reports an ANR. */
#define SHORTEST_ANR_NS (5 * NS_PER_S)

/* A stall owns its strings, any of which may be NULL. */
struct stall {
	int64_t capture_id; /* this and the line are of its ANR, else of its longest event */
	int64_t line;
	char *package;
	char *process;
	int64_t pid;

	enum time_axis axis; /* this and the next three are of its end, as in struct counted_event */
	int64_t moment;
	bool has_year;
	int64_t unix_ms;
	int64_t start_ns;
	int64_t duration_ns;      /* UNKNOWN for an ANR with no span and no known timeout */
	bool is_at_least;         /* the duration is an ANR's timeout */
	bool is_interval_assumed; /* the duration rests on skipped frames at an assumed refresh rate */
	bool is_off_main_thread;

	int64_t counts[EVENT_KIND_COUNT]; /* of the events that it joins */
	int64_t skipped_frames;           /* the most that one line gave */
	char *anr_details;                /* of its first ANR with a stack, else of its first */
	bool has_stack;
	char *component;
	char *stage;                 /* in which its longest frame spent most time */
	char *method;                /* where the main thread was; NULL if it was idle, or nothing tells */
	enum event_kind method_from; /* an ANR's stack, or a wait that covers most of the stall */
};

struct stall *stall_copy(const struct stall *stall);
void stall_free(struct stall *stall);

typedef void stall_visitor(const struct stall *stall, void *context);

struct stall_finder;

struct stall_finder *stall_finder_new(stall_visitor *visit, void *context);

/* Takes one device's events of all kinds, which must come sorted by axis, process and start. */
void stall_finder_add(struct stall_finder *finder, const struct counted_event *event);

/* Visits the last stall, and frees the finder. */
void stall_finder_finish(struct stall_finder *finder);

/* Whether the event held up a main thread. A message that only waited in the queue did not. */
bool event_is_main_thread_wait(const struct event *event);
