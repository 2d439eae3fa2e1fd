/* Finds an app's worst stretches of jank among the frames that a recording covers. */
#pragma once

#include "analyzer/results/cpu/conditions.h"
#include "analyzer/rules/causes/stage.h"
#include "analyzer/rules/causes/stretch.h"

/* A stretch between pauses, with the stage and the conditions on the CPU that may explain it. */
struct jank_stretch {
	const struct cpu_recording *recording;
	const struct row_segment *segment; /* of its first frame */
	int64_t start_ns;                  /* on the frames' clock */
	int64_t end_ns;
	int64_t offset_ns; /* of its start, after the first row of its iteration */
	int64_t janky_frames;
	int64_t janky_ns; /* their durations together */
	bool is_approximate;

	struct stage_blame stage; /* against the smooth frames of its boot */
	struct stretch_cpu cpu;
};

struct jank_stretches {
	struct jank_stretch worst[MAX_STRETCHES]; /* worst first */
	size_t count;
	const char *no_stretch_reason; /* why jank cannot be lined up with the CPU; NULL if it can, or there is none */
};

/* `roles` has one entry for each of the app's recordings. */
struct jank_stretches jank_stretches_of(const struct app *app, const struct app_roles *roles, size_t count,
					struct store *store);

static inline const struct cpu_process *rival_process(const struct jank_stretch *stretch, size_t rival)
{
	return &g_array_index(stretch->recording->processes, struct cpu_process, stretch->cpu.rivals[rival].process);
}
