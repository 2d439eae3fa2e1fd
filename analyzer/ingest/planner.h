/* Gathers the clues for a track's replay plan from the store: its first frames, and what their dumps printed. */
#pragma once

#include "analyzer/ingest/track_merge.h"

/*
 * Infers and saves the plan that the track has once the job's incoming frames are in. `once` overrides the options
 * that the files were imported with. Returns whether stored frames must be judged again.
 */
bool plan_track(const struct track_merge *job, struct track *track, struct replay_overrides once);

/* Plans a stored track afresh, and judges its frames again if the plan changed or `rules_changed`. */
void replan_track(struct store *store, struct track *track, struct replay_overrides once, bool rules_changed);
