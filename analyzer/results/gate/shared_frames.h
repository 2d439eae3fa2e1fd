/* Finds frames that two sets of captures both hold, as when nothing was reset between two builds. */
#pragma once

#include "analyzer/results/gate/observation.h"

/* Each array holds struct observation, of one app and source. They may be from different stores. */
int64_t count_shared_frames(const GArray *one, const GArray *other);
