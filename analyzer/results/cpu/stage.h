/* The stage of drawing that grew most in a stretch of jank. */
#pragma once

#include "analyzer/results/cpu/app.h"

/* Both lists are of struct row_segment: those with the stretch's frames, and all in which to look for smooth ones. */
void find_slow_stage(struct jank_stretch *stretch, const GPtrArray *own, const GPtrArray *all, struct store *store);
