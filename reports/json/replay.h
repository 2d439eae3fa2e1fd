/* `replay --format json`. */
#pragma once

#include "analyzer/results/frames/replays.h"
#include "reports/json/values.h"

json_t *json_of_replay(const struct replay_result *result);
