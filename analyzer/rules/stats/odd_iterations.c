#include "analyzer/rules/stats/odd_iterations.h"

#include "analyzer/rules/stats/median.h"
#include "analyzer/rules/stats/student.h"

#include <glib.h>
#include <math.h>
#include <stdlib.h>

/* How often chance alone may make the iterations of a clean test look like a warm-up, or disturbed. */
#define WARM_UP_CHANCE 0.001
#define DISTURBANCE_CHANCE 0.002
/* Slow iterations vary more than usual ones, so the candidate's must lose this much more to count as worse. */
#define WORSE_LOSS_RATIO 1.5
#define WORSE_LOSS_CHANCE 0.01
#define DEVIATIONS_PER_MAD 1.4826

enum {
	WARM_UP_MARGINS = 2, /* the least distance from the rest */
	FAR_MARGINS = 3,
	FAR_DEVIATIONS = 5,
	ITERATIONS_PER_DISTURBED = 4, /* slow iterations that are more common than this are how the app behaves */
};

/* Running sums of some iterations' badness: their transformed values, negated where more is better. */
struct level {
	double count;
	double mean;
	double squares; /* of the deviations from the mean */
};

struct search {
	const struct iterations *sides;
	struct difference whole; /* of all iterations */
};

static void level_add(struct level *level, double badness)
{
	double deviation = badness - level->mean;
	level->mean += deviation / ++level->count;
	level->squares += deviation * (badness - level->mean);
}

static double badness_of(const struct search *search, enum role role, size_t index)
{
	const struct test_scale *test_scale = &search->whole.test_scale;
	return worse_direction(test_scale) * transformed(test_scale->transform, search->sides[role].data[index]);
}

static struct level level_of(const struct search *search, enum role role, enum standing standing)
{
	struct level level = { 0 };
	for (size_t i = 0; i < search->sides[role].count; i++)
		if (search->sides[role].standings[i] == standing)
			level_add(&level, badness_of(search, role, i));
	return level;
}

static void change_standings(const struct search *search, enum standing from, enum standing to)
{
	for (enum role role = 0; role < ROLE_COUNT; role++)
		for (size_t i = 0; i < search->sides[role].count; i++)
			if (search->sides[role].standings[i] == from)
				search->sides[role].standings[i] = to;
}

/* Both sides' usual iterations show the noise, unless those of `role` alone show more. */
static struct variance_estimate noise_of(const struct search *search, const struct level usual[ROLE_COUNT],
					 enum role role)
{
	const struct difference *whole = &search->whole;
	double degrees = usual[BASELINE].count + usual[CANDIDATE].count - 2;
	double pooled = (usual[BASELINE].squares + usual[CANDIDATE].squares) / degrees;
	double least = variance_floor(whole->test_scale.transform, &whole->samples[role], whole->margin);
	return (struct variance_estimate){ fmax(fmax(pooled, usual[role].squares / (usual[role].count - 1)), least),
					   degrees };
}

/* `weight` is the variance of the excess, in variances of one iteration. */
static double chance_of_excess(double excess, double weight, struct variance_estimate noise)
{
	return student_upper_tail(excess / sqrt(weight * noise.variance), noise.degrees);
}

/* A warm-up is a slow first iteration on both sides. On one side alone, it counts as any other slow iteration. */
static void find_warm_up(const struct search *search)
{
	struct level usual[ROLE_COUNT];
	double excess = 0;
	double weight = 0;
	bool is_slow = true;
	for (enum role role = 0; role < ROLE_COUNT; role++) {
		const struct iterations *side = &search->sides[role];
		for (size_t i = 0; i < side->count; i++)
			side->standings[i] = side->is_first[i] ? STANDING_WARM_UP : STANDING_USUAL;
		struct level first = level_of(search, role, STANDING_WARM_UP);
		usual[role] = level_of(search, role, STANDING_USUAL);
		is_slow &= first.count > 0 && usual[role].count >= MIN_ITERATIONS &&
			   first.mean - usual[role].mean >= WARM_UP_MARGINS * search->whole.margin;
		if (!is_slow)
			break;
		excess += first.mean - usual[role].mean;
		weight += 1 / first.count + 1 / usual[role].count;
	}
	if (!is_slow || chance_of_excess(excess, weight, noise_of(search, usual, BASELINE)) > WARM_UP_CHANCE)
		change_standings(search, STANDING_WARM_UP, STANDING_USUAL);
}

/* Returns the badness from which a side's iterations are far worse than the rest, for each side; or infinity. */
static void find_slow_limits(const struct search *search, double limits[ROLE_COUNT])
{
	g_autofree double *values = g_new(double, search->sides[BASELINE].count + search->sides[CANDIDATE].count);
	double *next[ROLE_COUNT];
	double *ends[ROLE_COUNT];
	struct level usual[ROLE_COUNT] = { 0 };
	double *end = values;
	/* Several slow iterations would mask each other, so the search starts from each side's better half. */
	for (enum role role = 0; role < ROLE_COUNT; role++) {
		next[role] = end;
		for (size_t i = 0; i < search->sides[role].count; i++)
			if (search->sides[role].standings[i] == STANDING_USUAL)
				*end++ = badness_of(search, role, i);
		ends[role] = end;
		size_t count = (size_t)(end - next[role]);
		qsort(next[role], count, sizeof *values, compare_reals);
		for (size_t i = 0; i < MAX(MIN_ITERATIONS, count / 2 + 1); i++)
			level_add(&usual[role], *next[role]++);
	}
	for (;;) {
		double excesses[ROLE_COUNT];
		for (enum role role = 0; role < ROLE_COUNT; role++) {
			limits[role] = next[role] < ends[role] ? *next[role] : INFINITY;
			excesses[role] = limits[role] - usual[role].mean;
		}
		enum role nearer = excesses[CANDIDATE] < excesses[BASELINE] ? CANDIDATE : BASELINE;
		if (excesses[nearer] >= FAR_MARGINS * search->whole.margin &&
		    chance_of_excess(excesses[nearer], 1 + 1 / usual[nearer].count, noise_of(search, usual, nearer)) <=
			    DISTURBANCE_CHANCE / (double)(end - values))
			return;
		level_add(&usual[nearer], *next[nearer]++);
	}
}

static void find_disturbed(const struct search *search)
{
	double limits[ROLE_COUNT];
	find_slow_limits(search, limits);
	for (enum role role = 0; role < ROLE_COUNT; role++) {
		const struct iterations *side = &search->sides[role];
		for (size_t i = 0; i < side->count; i++)
			if (side->standings[i] == STANDING_USUAL && badness_of(search, role, i) >= limits[role])
				side->standings[i] = STANDING_DISTURBED;
	}
}

static double share_of(const struct search *search, enum role role, enum standing standing)
{
	return level_of(search, role, standing).count / (double)search->sides[role].count;
}

/* Whether the candidate's iterations of this standing lost clearly more against the baseline's than its usual ones. */
static bool are_worse(const struct search *search, enum standing standing)
{
	struct level before = level_of(search, BASELINE, standing);
	struct level after = level_of(search, CANDIDATE, standing);
	const struct level usual[] = { level_of(search, BASELINE, STANDING_USUAL),
				       level_of(search, CANDIDATE, STANDING_USUAL) };
	double baseline_loss = before.mean - usual[BASELINE].mean;
	double excess = after.mean - fmax(usual[CANDIDATE].mean, usual[BASELINE].mean) - baseline_loss;
	return before.count > 0 && after.count > 0 &&
	       excess >= fmax(FAR_MARGINS * search->whole.margin, (WORSE_LOSS_RATIO - 1) * baseline_loss) &&
	       chance_of_excess(excess, 1 / before.count + 1 / after.count, noise_of(search, usual, CANDIDATE)) <=
		       WORSE_LOSS_CHANCE;
}

static bool is_slow_at_times(const struct search *search)
{
	return share_of(search, CANDIDATE, STANDING_DISTURBED) > share_of(search, BASELINE, STANDING_DISTURBED) ||
	       are_worse(search, STANDING_DISTURBED) || are_worse(search, STANDING_WARM_UP);
}

static bool are_disturbances_common(const struct search *search)
{
	return fmax(share_of(search, BASELINE, STANDING_DISTURBED), share_of(search, CANDIDATE, STANDING_DISTURBED)) >
	       1.0 / ITERATIONS_PER_DISTURBED;
}

/* An app may have two speeds. If the baseline was once just as slow as the candidate, that is evidence for it. */
static void keep_candidates_speed(const struct search *search)
{
	const struct level usual[] = { level_of(search, BASELINE, STANDING_USUAL),
				       level_of(search, CANDIDATE, STANDING_USUAL) };
	const struct iterations *baseline = &search->sides[BASELINE];
	for (size_t i = 0; i < baseline->count; i++) {
		if (baseline->standings[i] != STANDING_DISTURBED)
			continue;
		double gap = fabs(badness_of(search, BASELINE, i) - usual[CANDIDATE].mean);
		if (gap < search->whole.margin || chance_of_excess(gap, 1 + 1 / usual[CANDIDATE].count,
								   noise_of(search, usual, CANDIDATE)) > SIGNIFICANCE)
			baseline->standings[i] = STANDING_FAR;
	}
}

static struct difference difference_of_kept(struct test_scale test_scale, const struct iterations *sides,
					    bool tests_whole_margin)
{
	g_autofree struct datum *baseline = g_new(struct datum, sides[BASELINE].count);
	g_autofree struct datum *candidate = g_new(struct datum, sides[CANDIDATE].count);
	struct datum *kept[] = { baseline, candidate };
	size_t counts[ROLE_COUNT] = { 0 };
	for (enum role role = 0; role < ROLE_COUNT; role++) {
		test_scale_fit(&test_scale, sides[role].data, sides[role].count);
		for (size_t i = 0; i < sides[role].count; i++)
			if (!standing_is_set_aside(sides[role].standings[i]))
				kept[role][counts[role]++] = sides[role].data[i];
	}
	return difference_of(test_scale, (const struct datum *[]){ baseline, candidate }, counts, tests_whole_margin);
}

/* Marks the iteration that is furthest from the median, either way, if it is far enough to be worth a note. */
static void mark_furthest(const struct search *search, enum role role)
{
	const struct iterations *side = &search->sides[role];
	if (side->count <= MIN_ITERATIONS)
		return;
	g_autofree double *values = g_new(double, side->count);
	for (size_t i = 0; i < side->count; i++)
		values[i] = badness_of(search, role, i);
	double median = sorted_median(values, side->count);
	size_t furthest = 0;
	for (size_t i = 0; i < side->count; i++) {
		values[i] = fabs(badness_of(search, role, i) - median);
		furthest = values[i] > values[furthest] ? i : furthest;
	}
	double distance = values[furthest];
	double deviation = DEVIATIONS_PER_MAD * sorted_median(values, side->count);
	if (side->standings[furthest] == STANDING_USUAL &&
	    distance > fmax(FAR_DEVIATIONS * deviation, FAR_MARGINS * search->whole.margin))
		side->standings[furthest] = STANDING_FAR;
}

static bool shows_regression_better(const struct difference *one, const struct difference *other)
{
	return difference_is_worse_by_margin(one) && one->p_worse <= SIGNIFICANCE &&
	       (one->p_worse < other->p_worse || !difference_is_worse_by_margin(other));
}

static struct difference set_aside(const struct search *search, enum leniency leniency, bool tests_whole_margin)
{
	find_warm_up(search);
	if (leniency == SETS_ASIDE_ANY)
		find_disturbed(search);
	bool is_slow = is_slow_at_times(search);
	if (are_disturbances_common(search))
		change_standings(search, STANDING_DISTURBED, STANDING_FAR);
	keep_candidates_speed(search);
	struct difference steady = difference_of_kept(search->whole.test_scale, search->sides, tests_whole_margin);
	steady.has_two_speeds =
		share_of(search, BASELINE, STANDING_FAR) + share_of(search, CANDIDATE, STANDING_FAR) > 0;
	/* Setting iterations aside must never excuse a candidate. */
	if (shows_regression_better(&search->whole, &steady)) {
		change_standings(search, STANDING_WARM_UP, STANDING_FAR);
		change_standings(search, STANDING_DISTURBED, STANDING_FAR);
		steady = search->whole;
	}
	steady.is_slow_at_times = is_slow;
	return steady;
}

struct difference steady_difference_of(struct test_scale test_scale, const struct iterations sides[ROLE_COUNT],
				       enum leniency leniency, bool tests_whole_margin)
{
	for (enum role role = 0; role < ROLE_COUNT; role++)
		for (size_t i = 0; i < sides[role].count; i++)
			sides[role].standings[i] = STANDING_USUAL;
	const struct search search = { sides, difference_of_kept(test_scale, sides, tests_whole_margin) };
	bool may_set_aside = difference_is_testable(&search.whole) && leniency != SETS_ASIDE_NONE;
	struct difference difference = may_set_aside ? set_aside(&search, leniency, tests_whole_margin) : search.whole;
	for (enum role role = 0; role < ROLE_COUNT; role++)
		mark_furthest(&search, role);
	return difference;
}
