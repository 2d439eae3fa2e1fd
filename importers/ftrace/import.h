/* Follows a trace's threads from its first event, and then sends its frames. Every form of trace comes through here. */
#pragma once

#include "analyzer/rules/threads/pairing.h"
#include "importers/input/temp_store.h"

enum {
	/* A trace's frames are sent all at once, and dozens of dumps can wait for the store, so each is small. */
	TRACE_DUMP_FRAMES = 512
};

struct ftrace_import {
	struct sink *sink;
	struct temp_store *temp;       /* for the threads' events, without which frames are only left unexplained */
	struct temp_store *frame_temp; /* for the frames themselves */
	struct thread_model *model;
	int64_t monotonic_offset_ns;  /* to add to the trace's times; 0 if it does not say */
	bool is_cut_by_core;          /* the trace broke off, so each core's events end at a different time */
	struct paged_array *timeline; /* of struct timeline_frame, sorted; NULL without a frame timeline */
};

struct ftrace_import ftrace_import_of(struct sink *sink);

/* Frees it, and warns if frames could not be read back. */
void ftrace_import_close(struct ftrace_import *import);

/* Sends the frames with their explanations, and warns of what was lost. Returns the number of frames. */
size_t ftrace_import_send(struct ftrace_import *import);

/* Says what to record instead, for a trace with events but no frames. */
const char *ftrace_no_frames_reason(const struct ftrace_import *import);
