/*
 * What SurfaceFlinger's frame timeline (Android 12 and later) says of frames: whose fault a late one was, and why.
 * Perfetto traces give it per frame and `--timestats` as counters. Its causes are not those of gfxinfo.
 */
#pragma once

#include "analyzer/base/number.h"

/* The causes come last. */
enum timeline_counter {
	TIMELINE_FRAMES, /* judged, and so what the others are a share of; 0 means not measured */
	TIMELINE_APP_JANK,
	TIMELINE_SYSTEM_JANK,
	TIMELINE_DROPPED,
	TIMELINE_LATE_ACQUIRE,
	TIMELINE_BAD_DESIRED_PRESENT,
	TIMELINE_BUFFER_STUFFING,
	TIMELINE_APP_DEADLINE,
	TIMELINE_APP_RESYNC,
	TIMELINE_UNKNOWN_JANK,
	TIMELINE_COMPOSITOR_CPU,
	TIMELINE_COMPOSITOR_GPU,
	TIMELINE_COMPOSITOR_SCHEDULING,
	TIMELINE_DISPLAY_HAL,
	TIMELINE_PREDICTION_ERROR,
	TIMELINE_COUNTER_COUNT
};

/* A frame with causes on both sides is the app's. */
enum blame {
	BLAME_NONE, /* not a cause of jank */
	BLAME_APP,
	BLAME_SYSTEM,
};

struct timeline_info {
	const char *key;     /* in SQL and JSON */
	const char *title;   /* in a sentence */
	const char *printed; /* its key in a timestats dump; NULL if that has none */
	int64_t jank_bit;    /* in a trace's jank_type; 0 if that has none */
	enum blame blame;
	bool is_always_counted; /* even on a layer that the timeline does not judge */
};

extern const struct timeline_info timeline_infos[TIMELINE_COUNTER_COUNT];
