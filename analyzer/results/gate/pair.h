/* One app, scenario and device on both sides of a comparison, with the tests of its metrics. */
#pragma once

#include "analyzer/results/gate/grown_slices.h"
#include "analyzer/results/gate/outcome.h"
#include "analyzer/results/gate/side.h"
#include "analyzer/rules/stats/odd_iterations.h"

struct comparison_options {
	char *const *gated_keys; /* NULL-terminated; NULL for the default gate */
	GArray *margins;         /* of struct margin_rule */
	int64_t min_frames;      /* for each side */
	bool tests_whole_margin;
	bool allows_mismatch;
	bool reports_all; /* every metric, and not only the usual ones, beside those that are gated */
};

/* What a test keeps of an iteration's struct datum. A fleet has millions. */
struct iteration_value {
	double value;
	double frames;
	guint iteration;            /* its index in the member, since an iteration may lack the metric */
	enum standing standing : 8; /* STANDING_USUAL unless the test is gated */
	bool is_lower_bound;
};

struct metric_test {
	struct quantity quantity;
	bool is_gated;
	bool is_thin;
	bool is_upper_bound[ROLE_COUNT]; /* the side's value lies in the first bucket of its histogram */
	bool is_lower_bound[ROLE_COUNT]; /* that of some iteration lies in the last, which has no end */
	struct iteration_value *values[ROLE_COUNT];
	guint value_counts[ROLE_COUNT];
	struct difference difference;             /* without the iterations that were set aside */
	double change_with_all;                   /* with them, in percent, points or the metric's unit */
	const struct metric_test *across_devices; /* the same metric over all the scenario's devices, or NULL */
};

/* The stage whose mean grew most. Means are used because they add up to the frame's. */
struct stage_growth {
	const char *name; /* NULL if none is known to have grown */
	struct stage_times times[ROLE_COUNT];
};

/* The app's threads of one name, in percent of a core. */
struct thread_growth {
	const char *name;
	double core_pct[ROLE_COUNT];
};

enum {
	MAX_BUSIER_THREADS = 3
};

struct pair {
	struct member *members[ROLE_COUNT]; /* the candidate's is NULL if it is missing */
	guint iteration_counts[ROLE_COUNT];
	enum precision precision;
	GPtrArray *tests; /* of struct metric_test, the gated ones first */
	struct remarks remarks;
	enum gate_outcome outcome;

	struct stage_growth stage; /* this, `work` and the threads are looked for only if a test is flagged */
	struct stage_growth work;  /* the same among the stages that are a frame's own work, and no wait */
	struct thread_growth busier_threads[MAX_BUSIER_THREADS]; /* by how much */
	size_t busier_thread_count;
	struct grown_slices grown_slices;
};

static inline const struct app_key *pair_key(const struct pair *pair, enum role role)
{
	return &pair->members[role]->key;
}

/* These two may read the store, and may not last; see member_whole(). To name a pair, use its key. */
static inline struct observation *pair_whole(const struct pair *pair, enum role role)
{
	return member_whole(pair->members[role]);
}

static inline const struct app *pair_app(const struct pair *pair, enum role role)
{
	return pair_whole(pair, role)->app;
}

static inline struct metric_test *pair_test(const struct pair *pair, guint index)
{
	return pair->tests->pdata[index];
}

static inline bool test_has_set_aside(const struct metric_test *test)
{
	const struct moments *samples = test->difference.samples;
	return samples[BASELINE].count < test->value_counts[BASELINE] ||
	       samples[CANDIDATE].count < test->value_counts[CANDIDATE];
}

static inline bool test_is_count(const struct metric_test *test)
{
	return test->quantity.test_scale.transform == TRANSFORM_LINEAR && !*test->quantity.unit;
}

static inline bool test_is_flagged(const struct metric_test *test)
{
	return test->difference.finding == FINDING_REGRESSED || test->difference.finding == FINDING_SUSPECT;
}

/* Whether only the candidate's slow iterations make it suspect, and not its mean. */
static inline bool test_is_suspect_at_times(const struct metric_test *test)
{
	const struct difference *difference = &test->difference;
	return difference->finding == FINDING_SUSPECT && difference->is_slow_at_times &&
	       !(difference_is_worse_by_margin(difference) && difference->low > 0);
}

/* Returns the test that shows this finding most clearly, or NULL if no test has it. */
const struct metric_test *pair_clearest(const struct pair *pair, enum finding finding);

/* Returns the clearest regressed test, or else the clearest suspect one, or NULL. */
const struct metric_test *pair_flagged(const struct pair *pair);

/* Returns how many new iterations each side should run, or 0 if the pair needs no rerun. */
int64_t pair_rerun_iterations(const struct pair *pair);

const char *role_name(enum role role);
const char *role_title(enum role role); /* capitalised, to open a sentence */
