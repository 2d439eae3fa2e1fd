/* The consecutive frames of one window around an entry's worst stretch of fixed length, with their stages. */
#pragma once

#include "analyzer/results/catalog/catalog.h"
#include "analyzer/results/frames/app.h"

enum {
	MAX_EXCERPT_FRAMES = 90
};

struct excerpt_frame {
	int64_t start_ns; /* UNKNOWN for rows without times */
	int64_t number;   /* among the window's consecutive frames, from 1 */
	int64_t duration_ns;
	bool is_janky;
	int64_t stages_ns[MAX_STAGES]; /* 0 where unknown */
	int longest_stage;             /* of those that are drawn */
	enum wait_cause waited_for;    /* in that stage */
};

struct excerpt {
	const struct row_segment *segment; /* the first */
	struct excerpt_frame frames[MAX_EXCERPT_FRAMES];
	size_t count;
	size_t slowest;
	int64_t janky_frames;
	int slow_stage; /* the one that its janky frames lost most time in, against its median; -1 if none */
	enum wait_cause waited_for;
};

/* Adds the frames around the stretch, up to `wanted` in all. The result never spans a gap between polls. */
void load_excerpt(const struct row_figures *rows, const struct catalog *catalog, size_t wanted,
		  struct excerpt *excerpt);
