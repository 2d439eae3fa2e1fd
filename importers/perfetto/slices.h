/*
 * Pairs the starts and ends of the frame timeline into slices. Packets are not in order of time, so all slices, three
 * for a frame, wait in paged arrays until the trace ends.
 */
#pragma once

#include "analyzer/base/number.h"
#include "analyzer/base/paged_array.h"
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
	uint32_t number; /* in the order in which the slices start in the file */
	uint8_t clock;
	bool is_buffer;
	bool is_replaced; /* its cookie was used again before it ended */
};

struct trace_slices {
	struct paged_array *of_type[SLICE_TYPE_COUNT]; /* of struct trace_slice */
	GHashTable *open;
	uint32_t count;
	GHashTable *layer_names;
	int64_t events;
	int64_t bad_events;
	bool is_full;
};

struct trace_slices *trace_slices_new(struct byte_store *store);
void trace_slices_free(struct trace_slices *slices);

/* Past a limit, sets `is_full` and takes only ends. */
void trace_slices_add(struct trace_slices *slices, const Trace__TimelineEvent *event, int64_t time_ns, uint32_t clock);

/* Adds the slices that never ended. Then it sorts the actual surface slices by process, layer and time. */
void trace_slices_finish(struct trace_slices *slices);

/*
 * After that, returns the first expected or display slice in the file with this pid and token, or NULL. It is valid
 * until the next search among the slices of that type.
 */
const struct trace_slice *trace_slices_find(const struct trace_slices *slices, enum slice_type type, int32_t pid,
					    int64_t token);
