/* Finds the candidate's counterpart of each app, scenario and device in the baseline. */
#pragma once

#include "analyzer/results/gate/pair.h"

/* Returns each struct pair, still without tests, and remarks on the entries that are in none. */
GPtrArray *pair_sides(struct side *const sides[ROLE_COUNT], int64_t min_frames, struct remarks *remarks);
