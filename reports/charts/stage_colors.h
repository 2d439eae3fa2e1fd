/* The colour of each stage of a frame, in charts and in the HTML page. */
#pragma once

#include "analyzer/model/frame.h"

uint32_t stage_color(const struct frame_kind *kind, int stage);
