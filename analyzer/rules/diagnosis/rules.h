/* What the rules share, and the rules themselves. diagnosis.c holds the table that puts them in order. */
#pragma once

#include "analyzer/base/phrase.h"
#include "analyzer/rules/diagnosis/diagnosis.h"

#define FROZEN_NS (700 * NS_PER_MS)

/* The symptoms, and what several rules derive from them. */
struct examination {
	const struct symptoms *symptoms;
	const int64_t *counters;
	bool has_intervals; /* frames are intervals on screen */
	int64_t refresh_ns;
	struct pacing pacing; /* of the intervals on screen, or else of the steps between the rows' starts */
	int64_t frames;
	int64_t slow_frames; /* the janky frames, or the long intervals where nothing judged them */
	int64_t frozen_frames;
	bool is_judged;
	bool is_smooth;

	/* What the rules so far have found. */
	bool has_full_queue;
	enum culprit named_culprit; /* CULPRIT_COUNT if none */
	size_t finding_count;
};

/* Returns false, and leaves the finding alone, if it does not fit. */
typedef bool diagnosis_rule(struct examination *exam, struct frame_finding *finding);

/* pace_rules.c */
diagnosis_rule frame_rate_cap, low_frame_rate, full_buffer_queue, only_at_start, regular_period, slowing_down;

/* cause_rules.c */
diagnosis_rule short_of_cpu, dominant_stage, longest_frames, dominant_cause, dominant_compositor_cause,
	causes_explain_few;

/* fallback_rules.c */
diagnosis_rule frozen_frames, too_few_frames, long_intervals, no_clear_cause, smooth;

/* Always returns true, for the rule to return. */
G_GNUC_PRINTF(3, 4) bool finding_say(struct frame_finding *finding, const char *next_step, const char *format, ...);

void finding_add_count(struct frame_finding *finding, const char *key, int64_t count);
void finding_add_duration(struct frame_finding *finding, const char *key, int64_t duration_ns);
void finding_add_name(struct frame_finding *finding, const char *key, const char *name);

static inline bool is_at_least_pct(int64_t part, int64_t whole, int percent)
{
	return is_known(part) && whole > 0 && 100 * (double)part >= percent * (double)whole;
}

/* "12 of the 20 janky frames", "all 20 janky frames", "none of the 20 janky frames" or "the one janky frame". */
struct phrase part_phrase(int64_t part, int64_t whole, const char *noun);

/* The median interval: exact where the rows are intervals, and else the middle of its bucket. */
int64_t usual_interval_ns(const struct examination *exam);

/* The capture that would say more than this entry's does. */
const char *better_capture(const struct examination *exam);
