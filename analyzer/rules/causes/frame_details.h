/* A frame's two slices taken whole, whatever their part in the path: their states, their self times, their anatomy. */
#pragma once

#include "analyzer/rules/causes/frame_scene.h"

struct thread_times frame_thread_times(const struct frame_scene *scene, enum frame_thread thread);

/* Owns what a struct trace_frame borrows. */
struct frame_details {
	GArray *self_times; /* of struct self_time */
	GArray *bars;       /* of struct anatomy_bar */
	GStringChunk *names;
};

struct frame_details frame_details_of_nothing(void);
void frame_details_reset(struct frame_details *details);
void frame_details_clear(struct frame_details *details);

/* Adds up by name, as written. */
void frame_details_add_self_times(struct frame_details *details, const struct frame_scene *scene,
				  struct activities *activities);

/* Leaves out what is too short to see in a chart. */
void frame_details_add_anatomy(struct frame_details *details, const struct frame_scene *scene);
