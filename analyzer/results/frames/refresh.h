/* The refresh rates at which an entry's frames were drawn, and how well they are known. */
#pragma once

#include "analyzer/base/phrase.h"
#include "analyzer/results/frames/app.h"

/* Adds the rates of a chunk of rows. `packed` is what figures_add_packed() returned. */
void refresh_add_chunk(struct refresh *refresh, const struct track *track, struct span packed);

/* Adds the frames that a timestats block gained, at the block's rate or else at those of its dump. */
void refresh_add_layer(struct refresh *refresh, const struct catalog *catalog, const struct summary_head *head,
		       int64_t frames);

/* The frames of each segment must have been counted first. */
void refresh_finish(struct refresh *refresh, const struct row_figures *rows);

/* "60 Hz", "60 and 120 Hz", "mostly 120 Hz", "about 150 Hz" or "90 Hz (inferred)". Needs a known rate. */
struct phrase refresh_phrase(const struct refresh *refresh);
