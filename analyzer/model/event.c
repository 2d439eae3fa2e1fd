#include "analyzer/model/event.h"

#include <math.h>

const struct event_kind_info event_kinds[EVENT_KIND_COUNT] = {
	[EVENT_SKIPPED_FRAMES] = { "skipped_frames", "skipped frames", "frames", EVENT_ROLE_STALL },
	[EVENT_LONG_FRAME] = { "long_frame", "long frame", "ms", EVENT_ROLE_STALL },
	[EVENT_ANR] = { "anr", "ANR", NULL, EVENT_ROLE_STALL, MATCH_LATEST_OF_PROCESS },
	[EVENT_LAUNCH] = { "launch", "launch", "ms", EVENT_ROLE_OTHER, MATCH_NAME_AND_VALUE },
	[EVENT_FULLY_DRAWN] = { "fully_drawn", "launch until fully drawn", "ms", EVENT_ROLE_OTHER,
				MATCH_NAME_AND_VALUE },
	[EVENT_SLOW_MESSAGE] = { "slow_message", "slow message", "ms", EVENT_ROLE_WAIT },
	[EVENT_SLOW_INPUT] = { "slow_input", "slow input event", "ms", EVENT_ROLE_OTHER },
	[EVENT_LOCK_WAIT] = { "lock_wait", "lock wait", "ms", EVENT_ROLE_WAIT, MATCH_THREAD_AND_LENGTH },
	[EVENT_BINDER_WAIT] = { "binder_wait", "binder call", "ms", EVENT_ROLE_WAIT },
	[EVENT_GC_WAIT] = { "gc_wait", "wait for GC", "ms", EVENT_ROLE_WAIT },
	[EVENT_GC_PAUSE] = { "gc_pause", "GC pause", "ms", EVENT_ROLE_WAIT },
	[EVENT_LOW_MEMORY_KILL] = { "low_memory_kill", "low-memory kill", NULL, EVENT_ROLE_OTHER, MATCH_PID },
	[EVENT_VR_FRAMES] = { "vr_frames", "second of VR frames", "fps", EVENT_ROLE_OTHER },
	[EVENT_PSS] = { "pss", "memory in use (PSS)", "kB", EVENT_ROLE_OTHER },

	[EVENT_PROCESS_START] = { "process_start", .role = EVENT_ROLE_CONTEXT },
	[EVENT_PROCESS_SEEN] = { "process_seen", .role = EVENT_ROLE_CONTEXT },
	[EVENT_LOG_SPAN] = { "log_span", .role = EVENT_ROLE_CONTEXT },
	[EVENT_CLOCK_READING] = { "clock_reading", .unit = "ms", .role = EVENT_ROLE_CONTEXT },
};

static const char *const source_names[EVENT_SOURCE_COUNT] = {
	[FROM_ANR_TRACE] = "anr-trace",       [FROM_DROPBOX_FILE] = "dropbox-file", [FROM_LOG] = "log",
	[FROM_EVENT_LOG] = "event-log",       [FROM_VENDOR_LOG] = "vendor-log",     [FROM_KERNEL_LOG] = "kernel-log",
	[FROM_DROPBOX_LIST] = "dropbox-list", [FROM_COMMAND] = "command",
};

enum event_kind event_kind_named(const char *name)
{
	enum event_kind kind = 0;
	while (kind < EVENT_KIND_COUNT && g_strcmp0(event_kinds[kind].name, name) != 0)
		kind++;
	return kind;
}

const char *event_source_name(enum event_source source)
{
	return source_names[source];
}

enum event_source event_source_named(const char *name)
{
	enum event_source source = 0;
	while (source < FROM_COMMAND && g_strcmp0(source_names[source], name) != 0)
		source++;
	return source;
}

struct event event_of(enum event_kind kind, enum event_source source, int64_t line)
{
	return (struct event){ kind,           source,         line,        NO_STAMP, .duration_ns = UNKNOWN,
			       .pid = UNKNOWN, .tid = UNKNOWN, .value = NAN };
}
