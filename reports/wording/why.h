/* Words for the causes of slow frames, which text, JSON and charts share. */
#pragma once

#include "analyzer/results/frames/why.h"

/* "main thread" or "RenderThread". */
const char *frame_thread_title(enum frame_thread thread);

/* "list binding", or for a slice that implies no cause, its name. */
const char *cause_title(const struct ranked_cause *cause);

/* "main thread asleep in obtainView, woken by loader in com.example.app" */
char *cause_description(const struct ranked_cause *cause);

/* A sentence without its full stop. */
const char *cause_remedy(const struct ranked_cause *cause);

/* "1.835 s into the trace (ts 1229152243406000)". Perfetto's UI and its SQL know a frame by that `ts`. */
char *trace_moment(const struct traced_process *process, int64_t time_ns, bool names_file);

/* Whether the cause is large enough beside the leading one to be told in full. A consequence never is. */
bool cause_is_major(const struct why *why, const struct ranked_cause *cause);
