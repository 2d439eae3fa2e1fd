/*
 * A poll of --latency names no layer, so the files of one test are taken for one layer. This finds where they cannot
 * be: a layer's intervals never overlap.
 */
#pragma once

#include "analyzer/results/frames/app.h"

/* Returns true if polls with the same labels contradict each other, and then gives two such captures. */
bool find_layer_conflict(const struct app *app, const struct catalog *catalog, const struct capture *captures[2]);
