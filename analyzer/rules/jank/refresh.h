/* Refresh rates: how an interval is named, what the steps between vsyncs support, and frames counted by rate. */
#pragma once

#include "analyzer/base/span.h"
#include "analyzer/model/frame.h"

extern const int usual_rates_hz[]; /* ascending */
extern const size_t usual_rate_count;

/*
 * Some devices measure the interval anew for each frame, and are up to 5% off, so this gives the usual rate within
 * that. An interval that is a round rate itself, such as 75 or 100 Hz, or is near no usual one, keeps its own rate.
 */
int nominal_rate_hz(int64_t interval_ns);

/* Returns the plan's nominal rate, or the user's rate unchanged if one was given. The plan needs an interval. */
int plan_rate_hz(const struct replay_plan *plan);

bool is_usual_rate(int rate_hz);

/* Returns the longest interval that the steps between vsyncs are multiples of, or UNKNOWN. It is an upper bound. */
int64_t interval_from_vsync_spacing(const struct frame *frames, size_t frame_count, int vsync_cell);

/* A rate tally is a GArray of struct rate_frames, sorted by rate. */
struct rate_frames {
	int rate_hz;
	int64_t frames;
};

GArray *rate_tally_new(void);
void rate_tally_add(GArray *tally, int rate_hz, int64_t frames);

/* A compact form for caches, which runs to the end of the bytes. Unpacking adds. */
void rate_tally_pack(const GArray *tally, GString *packed);
void rate_tally_add_packed(GArray *tally, struct span packed);
