/* The two places in which timestats states refresh rates, as they are stored. */
#pragma once

#include "analyzer/rules/jank/refresh.h"

/* A fact of the file: the time that the display spent at each rate, as printed: "90fps=3700ms 60fps=297492ms". */
#define FACT_TIME_BY_RATE "time_by_rate"

/* Returns the rate in a block's window id (Android 12 on, rounded to a multiple of 30), or 0 if it has none. */
int timestats_block_rate_hz(const char *window_id);

/* Adds a layer's frames to the tally, in the shares that the display's own frames had. */
void timestats_share_frames(const char *time_by_rate, int64_t frames, GArray *tally);
