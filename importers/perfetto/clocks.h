/* The clock snapshots of a trace, each of which reads several clocks at one instant. */
#pragma once

#include "analyzer/model/records.h"
#include "proto/trace.pb-c.h"

enum trace_clock {
	TRACE_CLOCK_MONOTONIC = 3,
	TRACE_CLOCK_BOOT = 6,
	TRACE_CLOCK_COUNT /* higher ids belong to writers that gfxreport does not read */
};

struct trace_clocks;

struct trace_clocks *trace_clocks_new(void);
void trace_clocks_free(struct trace_clocks *clocks);

void trace_clocks_add(struct trace_clocks *clocks, const Trace__ClockSnapshot *snapshot);

/*
 * Sorts the snapshots, which until then are trusted to be in order. Sends as clock anchors the first, the last, and
 * those on either side of each sleep.
 */
void trace_clocks_finish(struct trace_clocks *clocks, struct sink *sink);

/* Returns the offset from one clock to the other at the latest snapshot before the time, or 0 if none has both. */
int64_t trace_clocks_offset_ns(const struct trace_clocks *clocks, uint32_t from, enum trace_clock to, int64_t time_ns);
