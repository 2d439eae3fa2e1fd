/*
 * One line of the kernel's trace text. The process in brackets and the flags are optional:
 *
 *    RenderThread-4242  ( 4200) [006] d..2  1234.567890: sched_switch: prev_comm=RenderThread prev_pid=4242 ...
 *           <...>-4200  [001]  1234.567901: tracing_mark_write: B|4200|Choreographer#doFrame
 */
#pragma once

#include "analyzer/model/ftrace_event.h"

struct ftrace_line {
	struct span thread_name;
	int32_t pid; /* NO_TID if the line does not say */
	struct ftrace_event event;
};

enum ftrace_line_type {
	LINE_FOREIGN, /* not trace text at all */
	LINE_DAMAGED, /* an event that is read, but without its fields */
	LINE_UNUSED,  /* any other event; only its time, core and thread are set */
	LINE_EVENT,
};

enum ftrace_line_type ftrace_line_parse(struct span text, struct ftrace_line *line);
