/*
 * The replay of one window's framestats rows: JankTracker::finishFrame of every release from Android 6 on.
 * docs/replay.md states the rules. Integer arithmetic only, wrapping where the device's does.
 */
#pragma once

#include "analyzer/model/kinds/framestats.h"

void tracker_begin_profile(const struct replay_plan *plan, struct profile *profile);

void tracker_judge(const struct replay_plan *plan, struct tracker_state *state, struct frame *frame,
		   struct profile *profile);

/* False if no dequeue forgiveness that a device can have would change the frame's duration. */
bool tracker_forgiveness_matters(const struct frame *frame);

#define MAX_FORGIVENESS_NS (8 * NS_PER_MS)
