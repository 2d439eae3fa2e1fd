/* The slowest frames of an entry, and the stage that made each slow. */
#pragma once

#include "analyzer/results/frames/app.h"

/*
 * Puts the frame into `rows->worst`, which is kept slowest first. Among equals the first seen stays ahead.
 * Returns the duration that the next frame must exceed to be put there.
 */
int64_t rank_worst_frame(struct row_figures *rows, const struct row_segment *segment, struct timing timing);

/* Reads each worst frame and its neighbours from the store. */
void explain_worst_frames(struct row_figures *rows, struct store *store);
