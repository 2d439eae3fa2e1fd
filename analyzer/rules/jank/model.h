/* The generations of Android's JankTracker, and the parameters that a replay needs but no dump states. */
#pragma once

#include "analyzer/base/cleanup.h"
#include "analyzer/base/number.h"

/* In order of release, so `model >= MODEL_ANDROID_9` reads "from Android 9 on". */
enum jank_model {
	MODEL_NONE,
	MODEL_ANDROID_6,
	MODEL_ANDROID_7,
	MODEL_ANDROID_8,
	MODEL_ANDROID_9,
	MODEL_ANDROID_10,
	MODEL_ANDROID_11,
	MODEL_ANDROID_12,
	MODEL_ANDROID_14,
	MODEL_ANDROID_16,
	MODEL_COUNT
};

const char *model_name(enum jank_model model); /* NULL for MODEL_NONE */
enum jank_model model_named(const char *name);
enum jank_model model_of_sdk(int64_t android_sdk);

/* The three meanings that "janky" has had. Shares under different rules cannot be compared. */
enum jank_rule {
	RULE_UNKNOWN,
	RULE_AT_LEAST_INTERVAL, /* 6 to 8 */
	RULE_OVER_INTERVAL,     /* 9 to 11 */
	RULE_DEADLINE,          /* 12 and later */
};

enum jank_rule model_rule(enum jank_model model);

/* The models that a dump's lines and columns leave possible. */
struct model_range {
	enum jank_model oldest;
	enum jank_model newest;
};

#define ANY_MODEL ((struct model_range){ MODEL_ANDROID_6, MODEL_ANDROID_16 })

/* Returns the models that both ranges allow, or `trusted` if they have none in common. */
struct model_range model_range_narrow(struct model_range trusted, struct model_range other);

/* What the user said instead of letting it be inferred. MODEL_NONE and UNKNOWN mean that nothing was said. */
struct replay_overrides {
	enum jank_model model;
	int64_t interval_ns;
	int64_t forgiveness_ns;
	bool reported_twice; /* reproduce a device that counts every frame twice */
};

#define NO_OVERRIDES ((struct replay_overrides){ MODEL_NONE, UNKNOWN, UNKNOWN, false })

/* Fills in from `fallback` whatever `overrides` leaves unsaid. */
void overrides_complete(struct replay_overrides *overrides, const struct replay_overrides *fallback);
bool overrides_equal(const struct replay_overrides *a, const struct replay_overrides *b);

/* Where a parameter's value came from. */
enum provenance {
	PROVENANCE_ASSUMED,
	PROVENANCE_GIVEN,
	PROVENANCE_BUILD,   /* the fingerprint or SDK level */
	PROVENANCE_LAYOUT,  /* the lines and columns of the dump */
	PROVENANCE_ROWS,    /* a column of the rows */
	PROVENANCE_SPACING, /* the distances between vsyncs */
	PROVENANCE_FITTED,  /* the candidate that reproduces the device's counters */
	PROVENANCE_COUNT
};

const char *provenance_key(enum provenance provenance);    /* in JSON */
const char *provenance_phrase(enum provenance provenance); /* in a sentence */

/* Everything that the replay of one window depends on besides its rows. */
struct replay_plan {
	enum jank_model model;
	int64_t interval_ns;
	int64_t forgiveness_ns;
	int swap_backlog; /* intervals by which the swap deadline led the first row; 0 for an idle or new window */
	int gpu_backlog;  /* the same for the deadline pass of Android 12 and later */
	bool filtered;    /* debug.hwui.filter_test_overhead: durations start at HandleInputStart */
	bool reported_twice;
	enum provenance model_from;
	enum provenance interval_from;
	enum provenance forgiveness_from;
};

/* True if both judge every frame alike, wherever their values came from. */
bool plan_equivalent(const struct replay_plan *a, const struct replay_plan *b);
