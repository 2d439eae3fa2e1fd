/*
 * What importers make of bytes, and the sink that takes it. Records only borrow their text and arrays, so a sink
 * copies what it keeps. Text is valid UTF-8 (see name_from_bytes). `line` counts from 1; it is UNKNOWN in binary files.
 */
#pragma once

#include "analyzer/model/cpu_snapshot.h"
#include "analyzer/model/event.h"
#include "analyzer/model/frame.h"
#include "analyzer/model/trace_frame.h"
#include "analyzer/rules/jank/agreement.h"

/* The process and window that drew the frames. A member is NULL or UNKNOWN where the file does not say. */
struct subject {
	const char *package;
	const char *process;
	int64_t pid;
	const char *window_name; /* NULL for a whole process or package; may be empty */
	const char *window_id;
};

/* One block of cumulative counters, as printed. */
struct summary {
	enum source source;
	struct subject subject;
	int64_t line;
	int64_t uptime_ms; /* of the dump, on the monotonic clock */
	int64_t stats_since_ns;
	int64_t version_code;
	int64_t start_unix_ms;
	int64_t end_unix_ms;
	int64_t pipeline;
	bool is_filtered;         /* "Data has been filtered" */
	bool is_echo;             /* Android 6 repeats the process's counters under each window */
	bool is_saved_file;       /* a `total` file, which lacks what running processes have drawn */
	bool has_process_summary; /* the sink's latest summary without a window is of this window's process */
	struct printed_profile printed;
};

void summary_init(struct summary *summary, enum source source);

enum {
	MAX_DUMP_FRAMES = 4096
};

/* One printing of a window's frames. An importer sends more than MAX_DUMP_FRAMES in pieces, each as one of these. */
struct frame_dump {
	const struct frame_kind *kind;
	struct subject subject;
	int64_t line;             /* of the first row */
	int64_t uptime_ms;        /* of the dump */
	bool is_positional;       /* the keys are places in this file, and mean nothing in another */
	bool has_window_summary;  /* the sink's latest summary with a window is of this window and dump */
	bool has_process_summary; /* as in struct summary */
	const struct frame *frames;
	size_t frame_count;
};

/* "Uptime: U Realtime: R": one moment on the monotonic clock and on the boot clock. */
struct clock_anchor {
	int64_t line;
	int64_t uptime_ms;
	int64_t realtime_ms;
};

/* A named value of an iteration that is not about single frames, such as a start-up time. */
struct measurement {
	const char *package; /* may be NULL */
	const char *name;
	double value;
	const char *unit; /* may be NULL */
};

/* What a file says about the device. If a key comes twice, its first value is kept. */
struct file_fact {
	const char *key;
	const char *value;
};

#define FACT_FINGERPRINT "fingerprint"
#define FACT_ANDROID_SDK "android_sdk"
#define FACT_DEVICE_MODEL "device_model"
#define FACT_CPU_CORES "cpu_cores"
#define FACT_THERMAL_STATUS "thermal_status" /* the highest above 0, of 1 (light) to 6 (shutdown) */
#define FACT_DEBUGGABLE "debuggable"         /* the package of a debug build */
#define FACT_REPORT_TIME "report_time"       /* of a bugreport's header; local */
#define FACT_ANDROID_RELEASE "android_release"
#define FACT_TIME_ZONE "time_zone"
#define FACT_REFRESH_HZ "refresh_hz"

enum severity {
	SEVERITY_NOTE,
	SEVERITY_WARNING,
};

struct diagnostic {
	enum severity severity;
	int64_t line;
	int64_t topic; /* equal for messages of one kind, which are shown as a group */
	const char *message;
	bool asks_for_rereading; /* see sink_warn_of_host() */
};

/* Names the file's format. If a file has several of these records, the first is kept. */
struct file_format {
	const char *name; /* a static string */
};

/* Labels the records that follow, within the labels that the user gave: the scenario becomes GIVEN/scenario. */
struct capture_labels {
	const char *scenario;
	const char *iteration;
};

enum record_type {
	RECORD_FORMAT,
	RECORD_CAPTURE_LABELS,
	RECORD_FACT,
	RECORD_DIAGNOSTIC,
	RECORD_CLOCK_ANCHOR,
	RECORD_MEASUREMENT,
	RECORD_SUMMARY,
	RECORD_FRAME_DUMP,
	RECORD_CPU_SNAPSHOT,
	RECORD_EVENT,
	RECORD_TRACE_PROCESS,
	RECORD_TRACE_ACTIVITY,
	RECORD_PATH_TIMES,
	RECORD_TRACE_FRAME,
	RECORD_TYPE_COUNT
};

/* clang-format off */
#define RECORD_TYPE_OF(record) _Generic((record), \
	struct file_format: RECORD_FORMAT, \
	struct capture_labels: RECORD_CAPTURE_LABELS, \
	struct file_fact: RECORD_FACT, \
	struct diagnostic: RECORD_DIAGNOSTIC, \
	struct clock_anchor: RECORD_CLOCK_ANCHOR, \
	struct measurement: RECORD_MEASUREMENT, \
	struct summary: RECORD_SUMMARY, \
	struct frame_dump: RECORD_FRAME_DUMP, \
	struct trace_process: RECORD_TRACE_PROCESS, \
	struct trace_activity: RECORD_TRACE_ACTIVITY, \
	struct path_times: RECORD_PATH_TIMES, \
	struct trace_frame: RECORD_TRACE_FRAME, \
	struct cpu_snapshot: RECORD_CPU_SNAPSHOT, \
	struct event: RECORD_EVENT)
/* clang-format on */

/* Takes the records of one file. It returns no errors: the import asks the store afterwards whether it failed. */
struct sink {
	void (*take)(struct sink *sink, enum record_type type, const void *record);
	/* From --refresh-hz, or 0. Only traces need it, since their frames are explained as they are read. */
	int64_t given_period_ns;
};

static inline void sink_take(struct sink *sink, enum record_type type, const void *record)
{
	sink->take(sink, type, record);
}

/* sink_put(sink, &summary) hands over any record, given by its address. */
#define sink_put(sink, ...) sink_take(sink, RECORD_TYPE_OF(*(__VA_ARGS__)), __VA_ARGS__)
#define sink_format(sink, name) sink_put(sink, &(struct file_format){ name })
#define sink_capture(sink, scenario, iteration) sink_put(sink, &(struct capture_labels){ scenario, iteration })
#define sink_fact(sink, key, value) sink_put(sink, &(struct file_fact){ key, value })

/* A warning says that data was lost or is doubtful, and what to do; a note, that something was skipped or assumed. */
G_GNUC_PRINTF(3, 4) void sink_warn(struct sink *sink, int64_t line, const char *format, ...);
G_GNUC_PRINTF(3, 4) void sink_note(struct sink *sink, int64_t line, const char *format, ...);

/* A warning of a loss that this machine caused, not the file. The next import reads the file again, even unchanged. */
G_GNUC_PRINTF(2, 3) void sink_warn_of_host(struct sink *sink, const char *format, ...);
