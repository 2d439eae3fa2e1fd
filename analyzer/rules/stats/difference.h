/*
 * Whether a candidate is worse than a baseline: Welch's t on one value per iteration, against a margin. family.h turns
 * such tests into verdicts. docs/statistics.md states the method.
 */
#pragma once

#include "analyzer/rules/stats/test_scale.h"

enum role {
	BASELINE,
	CANDIDATE,
	ROLE_COUNT
};

enum {
	MIN_ITERATIONS = 3,
	TARGET_MARGINS = 2, /* the change that `iterations_needed` would show, in margins */
};

enum finding {
	FINDING_NOT_GATED,
	FINDING_BELOW_RESOLUTION,
	FINDING_NOT_COMPARABLE,
	FINDING_TOO_FEW,
	FINDING_OPEN_ENDED,
	FINDING_REGRESSED,
	FINDING_IMPROVED,
	FINDING_SUSPECT,
	FINDING_SAME,
	FINDING_UNCLEAR,
	FINDING_COUNT
};

const char *finding_key(enum finding finding);

static inline bool finding_is_verdict(enum finding finding)
{
	return finding >= FINDING_REGRESSED;
}

static inline double worse_direction(const struct test_scale *test_scale)
{
	return test_scale->is_higher_better ? -1 : 1;
}

struct variance_estimate {
	double variance;
	double degrees; /* of freedom: how much evidence it rests on */
};

/* Distances are between transformed values (see test_scale.h), and are positive where the candidate is worse. */
struct difference {
	struct test_scale test_scale;
	struct moments samples[ROLE_COUNT];
	double distance;
	double margin;
	double blur_worse; /* how much of a change for the worse may be due to buckets alone */
	double blur_better;
	double tolerance;      /* the part of the margin that the test allows for drift between the sides */
	bool has_two_speeds;   /* slow iterations were kept, so its variance is not noise like that of other tests */
	bool is_slow_at_times; /* in iterations that stand apart, more often or further than the baseline */

	/* The figures below are NAN with too few iterations. */
	double variance;       /* between iterations, floored, averaged over the sides */
	double own_error;      /* the standard error of the distance, by the test's own iterations */
	double blended_error;  /* the same, with the variance that it borrowed mixed in */
	double standard_error; /* the larger of the two */
	double degrees;
	double borrowed_degrees; /* the part of `degrees` that other tests lent */
	double low;              /* each bound is one-sided at 95%, and widened by the blur */
	double high;
	double p_worse;
	double p_better;
	double p_more_often; /* that so many more iterations have any rare event; NAN for other metrics */

	/* Set by judge_family(). */
	enum finding finding;
	bool rests_on_all_devices; /* the finding is that of the test across devices, and not of this one alone */
	double adjusted_p_worse;
	double adjusted_p_better;
	double iterations_needed; /* for each side, to show TARGET_MARGINS four times in five */
};

/* Each side needs at least one datum. The test is against half the margin, unless `tests_whole_margin`. */
struct difference difference_of(struct test_scale test_scale, const struct datum *const data[ROLE_COUNT],
				const size_t counts[ROLE_COUNT], bool tests_whole_margin);

/* Tests a testable difference again, with its own variance and a borrowed one weighted by their degrees. */
void difference_test(struct difference *difference, struct variance_estimate borrowed);

/* Sets the bounds and the p values that follow from the distance and its two errors. */
void difference_conclude(struct difference *difference, double degrees);

/* The variance between one side's iterations, raised to the floor. */
double difference_side_variance(const struct difference *difference, enum role role);

/* The degrees of freedom that the two sides' own iterations give. */
double difference_own_degrees(const struct difference *difference);

static inline bool difference_is_worse_by_margin(const struct difference *difference)
{
	return difference->distance - difference->blur_worse >= difference->margin;
}

static inline bool difference_is_better_by_margin(const struct difference *difference)
{
	return difference->distance + difference->blur_better <= -difference->margin;
}

bool difference_is_testable(const struct difference *difference);

/* Whether the metric counts rare events, and neither side had one. */
bool difference_is_eventless(const struct difference *difference);

/* Whether the verdict is unclear mainly because the buckets are too coarse. */
bool difference_is_blurred(const struct difference *difference);

/* A distance as the metric's own rise or fall, in percent, points or its unit. */
double difference_change(const struct difference *difference, double distance);

/* Returns the size of `multiple` margins, in percent, points or the metric's unit. */
double difference_margins(const struct difference *difference, double multiple);

/* The metric's value at one margin worse than the baseline. */
double difference_limit(const struct difference *difference);
