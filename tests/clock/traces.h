/* Synthetic Perfetto traces of one app on a phone with one core. All times are on the boot clock. */
#pragma once

#include "analyzer/base/number.h"
#include "tests/synth/protobuf.h"

static inline void add_clocks(GString *trace, int64_t boot_ns, int64_t slept_ns)
{
	GString *monotonic = number(number(NULL, 1, 3), 2, boot_ns - slept_ns);
	nest(trace, 1, nest(NULL, 6, nest(nest(NULL, 1, monotonic), 1, number(number(NULL, 1, 6), 2, boot_ns))));
}

static inline void add_trace_frame(GString *trace, int64_t token, int64_t start_ns, int64_t duration_ns, bool is_janky)
{
	GString *frame = number(number(number(number(NULL, 1, token), 2, token), 3, token), 4, 4321);
	text(frame, 5, "TX - com.example.tide/com.example.tide.Main#4");
	number(number(number(frame, 6, 1), 9, is_janky ? 64 : 1), 11, true);
	nest(trace, 1, number(nest(NULL, 76, nest(NULL, 4, frame)), 8, start_ns));
	nest(trace, 1, number(nest(NULL, 76, nest(NULL, 5, number(NULL, 1, token))), 8, start_ns + duration_ns));
}

static inline void add_trace_cpu(GString *trace, int64_t boot_ns, int64_t busy_ns, int64_t idle_ns)
{
	GString *core = number(number(number(NULL, 1, 0), 2, busy_ns), 5, idle_ns);
	nest(trace, 1, number(nest(NULL, 7, nest(NULL, 3, core)), 8, boot_ns));
}
