/* The ways in which a device counts frames. Sources see the same frames differently and are never added. */
#pragma once

#include <stdbool.h>

/* The sources with the most detail come first. */
enum source {
	SOURCE_GFXINFO,
	SOURCE_PERFETTO,
	SOURCE_MACROBENCHMARK,
	SOURCE_ATRACE,
	SOURCE_SF_LATENCY,
	SOURCE_SF_TIMESTATS,
	SOURCE_GRAPHICSSTATS,
	SOURCE_LOG, /* gives no frames, only the figures of events */
	SOURCE_COUNT
};

struct source_info {
	const char *name;
	const char *duration_name;  /* what a frame's duration is, for axes and sentences: "frame time" */
	bool has_present_intervals; /* a duration is the time since the frame before, and not the time taken to draw */
	const char *janky_meaning;  /* "missed their deadline"; NULL if the Android version decides, or nothing does */
	const char *no_jank_reason; /* why it may not say which frames were janky; NULL if it always does */
};

extern const struct source_info source_infos[SOURCE_COUNT];

const char *source_name(enum source source);
enum source source_named(const char *name); /* SOURCE_COUNT if there is none */
