/* The worst stretch of an entry's rows: the consecutive frames of one window with the most time in janky frames. */
#pragma once

#include "analyzer/results/frames/app.h"

enum {
	MAX_STRETCH_FRAMES = 90
};

struct stretch_frame {
	int64_t start_ns; /* UNKNOWN for rows without times */
	int64_t number;   /* among the window's consecutive frames, from 1 */
	int64_t duration_ns;
	bool is_janky;
	int64_t stages_ns[MAX_STAGES]; /* 0 where unknown */
};

struct stretch {
	const struct row_segment *segment; /* the first */
	struct stretch_frame frames[MAX_STRETCH_FRAMES];
	size_t count;
	size_t slowest;
	int64_t janky_frames;
	int slow_stage; /* the one that its janky frames lost most time in, against its median; -1 if none */
};

/* Adds the frames around the stretch, up to `wanted` in all. The result never spans a gap between polls. */
void find_worst_stretch(const struct row_figures *rows, struct store *store, size_t wanted, struct stretch *stretch);

/* Whether this is the wait for the render thread, which Android leaves out of a frame's duration and its bars. */
bool stage_is_wait(const struct frame_kind *kind, int stage);
