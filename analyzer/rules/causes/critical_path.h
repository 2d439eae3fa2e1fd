/*
 * Gives each instant of a frame's critical path (see enum path_part) one activity. Its cause is the wait for a CPU,
 * for I/O or for a binder call if there is one, and otherwise that of the innermost slice which implies any.
 */
#pragma once

#include "analyzer/rules/causes/frame_scene.h"

/* Adds up one frame or several. Initialize it with zeros. */
struct path_sums {
	struct activity_sums activities;
	struct {
		int64_t running_ns;
		int64_t little_ns;
		double khz_known_ns;
		double khz_times_ns;
	} cores[FRAME_THREAD_COUNT];
	int64_t frame_count;
	int64_t first_start_ns;
	int64_t first_duration_ns;
};

/* `peer_names` keeps the names of other threads. Without it no peers are named, which makes for fewer activities. */
void path_sums_add_frame(struct path_sums *sums, const struct frame_scene *scene, struct activities *activities,
			 GStringChunk *peer_names);

/* Valid until the sums change. */
struct path_times path_sums_view(const struct path_sums *sums, enum frame_pace pace);
void path_sums_reset(struct path_sums *sums);
void path_sums_clear(struct path_sums *sums);

/* Returns the time since which the main thread had been busy or runnable, with no real pause up to the frame. */
int64_t main_busy_since_ns(const struct frame_scene *scene);
