/* Words for the causes of slow frames, which text, JSON and charts share. */
#pragma once

#include "analyzer/results/frames/why.h"

/* "main thread" or "RenderThread". */
const char *frame_thread_title(enum frame_thread thread);

/* "list binding", or for a slice that implies no cause, its name. */
const char *cause_title(const struct ranked_cause *cause);

/* "main thread asleep in obtainView, woken by loader in com.example.app" */
char *cause_evidence(const struct ranked_cause *cause);

/* A sentence without its full stop. */
const char *cause_remedy(const struct ranked_cause *cause);
