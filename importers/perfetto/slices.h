/*
 * Pairs the starts and ends of the frame timeline into slices. Packets are not in order of time, so all slices are
 * held until the trace ends: 64 bytes each, and three for a frame.
 */
#pragma once

#include "analyzer/base/cleanup.h"
#include "analyzer/base/number.h"
#include "proto/trace.pb-c.h"

enum {
	MAX_TRACE_SLICES = 1500000,
	MAX_TRACE_LAYERS = 10000,
};

enum slice_type {
	SLICE_ACTUAL_SURFACE,
	SLICE_EXPECTED_SURFACE,
	SLICE_ACTUAL_DISPLAY,
	SLICE_TYPE_COUNT
};

struct trace_slice {
	int64_t start_ns;
	int64_t end_ns; /* UNKNOWN if the trace has no end for it */
	int64_t cookie;
	int64_t token;
	int64_t display_token;
	const char *layer_name; /* equal names have one address; NULL if it has none */
	int32_t pid;            /* 0 for a display frame, which is found by its token alone */
	int32_t jank_type;
	int32_t present_type;
	uint8_t clock;
	bool is_buffer;
	bool is_replaced; /* its cookie was used again before it ended */
};

struct trace_slices {
	GArray *of_type[SLICE_TYPE_COUNT]; /* of struct trace_slice, in the order of the file */
	GHashTable *open;
	GHashTable *layer_names;
	int64_t events;
	int64_t bad_events;
	bool is_full;
};

struct trace_slices *trace_slices_new(void);
void trace_slices_free(struct trace_slices *slices);

/* Frees the slices, which may be most of the memory in use, and keeps the counts. */
void trace_slices_drop(struct trace_slices *slices);

/* Past a limit, sets `is_full` and takes only ends. */
void trace_slices_add(struct trace_slices *slices, const Trace__TimelineEvent *event, int64_t time_ns, uint32_t clock);
