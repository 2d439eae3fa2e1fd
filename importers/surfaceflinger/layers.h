/*
 * Tells apart the layers whose --latency polls share a file. A poll does not name its layer, but polls of one layer
 * agree wherever they overlap: no poll shows a frame between two that another shows next to each other.
 */
#pragma once

#include "analyzer/model/frame.h"

enum {
	MAX_LAYERS = 16,
	NO_LAYER = -1,
};

struct layers;

struct layers *layers_new(void);
void layers_free(struct layers *layers);

/*
 * Returns the layer, counted from 0, that a poll's frames belong to, and remembers them. They are in order of time.
 * `heading` is the line above the poll, or empty. Returns NO_LAYER if the poll contradicts MAX_LAYERS layers.
 */
int layers_place(struct layers *layers, const struct frame *frames, size_t count, const char *heading);
