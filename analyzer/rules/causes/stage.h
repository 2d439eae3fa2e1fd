/* Which stage of drawing made frames slow: the one whose time exceeded its usual time by most. */
#pragma once

#include "analyzer/rules/causes/culprit.h"

/* Which frames give a stage's usual time, which is their median. */
enum usual_basis {
	USUAL_OF_COUNTED,
	USUAL_OF_SMOOTH,
	/*
	 * For the bars of a chart, so that the blame agrees with the picture. An unknown stage counts as 0, the wait
	 * that is not drawn is never blamed, and a fast stage in one frame does not make up for a slow one in another.
	 */
	USUAL_OF_DRAWN,
};

struct stage_blame {
	int stage;                  /* -1 if none took longer than usual */
	const char *name;           /* NULL in that case */
	int64_t time_ns;            /* its mean over the slow frames */
	int64_t usual_ns;           /* UNKNOWN if too few frames show it */
	enum wait_cause waited_for; /* left to the caller, who has the frames before: see wait_cause_of() */
};

#define NO_STAGE_BLAME ((struct stage_blame){ -1, NULL, UNKNOWN, UNKNOWN, WAIT_NONE })

/* `around` holds the struct frame that give the usual times, and may include the slow ones. */
struct stage_blame blame_stage(const struct frame_kind *kind, const struct frame *slow, size_t slow_count,
			       const GArray *around, enum usual_basis basis);

/* The index of the time that exceeds its usual time by most; -1 if none does. An unknown usual time counts as 0. */
int most_exceeded(const int64_t *times_ns, const int64_t *usual_ns, int count);

/* The wait for the render thread, which Android leaves out of a frame's duration and of its own bars. */
bool stage_is_wait(const struct frame_kind *kind, int stage);
