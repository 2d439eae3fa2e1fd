/* The threads of one session, from its first event to the records of its frames. Every form of trace ends up here. */
#pragma once

#include "analyzer/rules/threads/pairing.h"
#include "importers/input/temp_store.h"

enum {
	/* A trace's frames are sent all at once, and dozens of tables wait for the store, so these are small ones. */
	TRACE_TABLE_FRAMES = 512
};

struct ftrace_session {
	struct sink *sink;
	struct temp_store *temp;
	struct thread_model *model;
	int64_t monotonic_offset_ns; /* to add to the trace's times; 0 if it does not say */
	bool is_cut_by_core;   /* it broke off, and was written a core at a time, so each core's events end at another
				  time */
	GHashTable *timelines; /* by pid, arrays of struct timeline_frame by start; NULL without a frame timeline */
};

struct ftrace_session ftrace_session_of(struct sink *sink);
void ftrace_session_clear(struct ftrace_session *session);

/* Sends the frames with their explanations, and warns of what was lost. Returns the number of frames. */
size_t ftrace_session_send(struct ftrace_session *session);

/* Says what to record instead, for a session with events but no frames. */
const char *ftrace_no_frames_reason(const struct ftrace_session *session);
