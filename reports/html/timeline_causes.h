/* The part of a timeline's data that says why its frames were slow. */
#pragma once

#include "analyzer/results/series/traced_frames.h"
#include "reports/html/name_list.h"

/* One for each bit of a series frame's causes. */
json_t *json_of_timeline_causes(const struct app *app);

json_t *json_of_traced_frames(const struct why *why, const struct traced_frames *traced, struct name_list *names);
