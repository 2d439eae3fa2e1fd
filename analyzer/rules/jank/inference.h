/* Works out the model, interval and dequeue forgiveness that no dump states. docs/replay.md gives the order. */
#pragma once

#include "analyzer/model/frame.h"
#include "analyzer/rules/jank/agreement.h"
#include "analyzer/rules/jank/refresh.h"

#define ASSUMED_INTERVAL_NS (NS_PER_S / 60)

enum {
	/* A plan rests on a window's first rows alone, so it is cheap and the same in any order of import. */
	PLAN_CLUE_ROWS = 1200
};

struct plan_clues {
	const struct frame *frames; /* in replay order; at least one */
	size_t frame_count;
	struct replay_overrides given;
	struct model_range summary_models;
	int64_t android_sdk;
	bool filtered;

	/* Device counters that the rows marked in `is_checked` cover completely. NULL if there are none. */
	const struct printed_profile *printed;
	const bool *is_checked;
};

void framestats_infer_plan(const struct plan_clues *clues, struct replay_plan *plan);
