/* `replay --format json`. */
#pragma once

#include "analyzer/results/frames/replays.h"

#include <stdio.h>

/* Returns the number of replays. With none, it writes nothing. */
int64_t write_replay_json(FILE *out, const struct catalog *catalog);
