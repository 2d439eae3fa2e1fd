/* Judges and explains the frames of one process of a trace, and hands the records of trace_frame.h to a sink. */
#pragma once

#include "analyzer/rules/causes/slice_names.h"
#include "analyzer/rules/threads/vsyncs.h"

/* What all the processes of a trace share. */
struct trace_setting {
	const struct thread_model *model;
	struct core_classes classes;
	struct slice_names *names;
	struct sink *sink;
	int64_t unexplained_frames; /* that were too large, or overlapped too many others */
};

void explain_frames(struct trace_setting *setting, const struct trace_process *record,
		    const struct process_frames *process, const struct display_period *period);
