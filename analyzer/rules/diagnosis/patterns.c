#include "analyzer/rules/diagnosis/patterns.h"

#include "analyzer/base/names.h"
#include "analyzer/rules/stats/quantile.h"

#include <math.h>

#define IDLE_STEP_NS (200 * NS_PER_MS)
#define OPENING_NS (3 * NS_PER_S)
#define STUTTER_GAP_NS (100 * NS_PER_MS) /* a slow frame this soon after another's end is the same stutter */
#define SHORTEST_PERIOD_NS (250 * NS_PER_MS)
#define LEAST_BEAT_TOLERANCE_NS (20 * NS_PER_MS)
#define TIMER_TOLERANCE 0.03
#define LOOSE_TOLERANCE 0.1 /* for work that schedules itself again when it ends */
#define MOST_CHANCE 0.001   /* that stutters at random times keep some period as well */
#define QUARTER_CHANGE 0.05
#define LEAST_SLOWDOWN_NS (2 * NS_PER_MS)

enum {
	MAX_STUTTERS = 256,
	MIN_BEATS = 4,
	QUARTERS = 4,
	MIN_SLOWDOWN_FRAMES = 240,
	MIN_ITERATION_FRAMES = 60,
};

struct stutter {
	int64_t start_ns;
	bool is_last; /* of its window's timings */
};

struct iteration_time {
	const char *name;
	int64_t typical_ns;
	size_t frames;
};

struct pattern_search {
	struct patterns found;
	struct stutter stutters[MAX_STUTTERS];
	size_t stutter_count;
	int64_t poll_ns;
	GArray *iterations; /* of struct iteration_time, one for the busiest window of each */
	double first_sum_ns;
	double last_sum_ns;
};

struct pattern_search *pattern_search_new(void)
{
	struct pattern_search *search = g_new0(struct pattern_search, 1);
	search->poll_ns = UNKNOWN;
	search->iterations = g_array_new(false, false, sizeof(struct iteration_time));
	return search;
}

static void add_steps(struct histogram *steps, const struct window_timings *window)
{
	for (size_t i = 1; i < window->count; i++) {
		int64_t step_ns = window->frames[i].start_ns - window->frames[i - 1].start_ns;
		if (step_ns > 0 && step_ns < IDLE_STEP_NS)
			steps->frames[present_bucket_of(step_ns)]++;
	}
}

static void add_opening(struct opening *opening, const struct window_timings *window)
{
	size_t frames = 0;
	for (size_t i = 0; i < window->count && window->frames[i].start_ns - window->zero_ns < OPENING_NS; i++) {
		const struct timing *frame = &window->frames[i];
		if (frame->is_janky) {
			frames = i + 1;
			opening->slow_frames++;
			opening->length_ns =
				MAX(opening->length_ns, frame->start_ns - window->zero_ns + frame->duration_ns);
		}
	}
	opening->frames += (int64_t)frames;
}

static void add_stutters(struct pattern_search *search, const struct window_timings *window)
{
	size_t first = search->stutter_count;
	int64_t end_ns = UNKNOWN;
	for (size_t i = 0; i < window->count && search->stutter_count < MAX_STUTTERS; i++) {
		const struct timing *frame = &window->frames[i];
		if (!frame->is_janky)
			continue;
		if (!is_known(end_ns) || frame->start_ns - end_ns > STUTTER_GAP_NS)
			search->stutters[search->stutter_count++] = (struct stutter){ frame->start_ns, false };
		end_ns = MAX(end_ns, frame->start_ns + frame->duration_ns);
	}
	if (search->stutter_count > first) {
		search->stutters[search->stutter_count - 1].is_last = true;
		search->poll_ns = known_or(search->poll_ns, window->poll_ns);
	}
}

/* Unlike a median, it moves when a growing share of the intervals misses a refresh. */
static int64_t typical_ns(const struct timing *frames, size_t count)
{
	g_autofree int64_t *durations_ns = g_new(int64_t, count);
	for (size_t i = 0; i < count; i++)
		durations_ns[i] = frames[i].duration_ns;
	int64_t limit_ns = exact_percentile(durations_ns, count, 95);
	double sum_ns = 0;
	double kept = 0;
	for (size_t i = 0; i < count; i++) {
		sum_ns += durations_ns[i] <= limit_ns ? (double)durations_ns[i] : 0;
		kept += durations_ns[i] <= limit_ns;
	}
	return llround(sum_ns / kept);
}

/* A slow spell that passes is no slowdown, so no quarter may be clearly faster than the one before it. */
static bool keeps_rising(const int64_t quarters_ns[QUARTERS])
{
	int rises = 0;
	for (int i = 1; i < QUARTERS; i++) {
		if ((double)quarters_ns[i] < (1 - QUARTER_CHANGE) * (double)quarters_ns[i - 1])
			return false;
		rises += (double)quarters_ns[i] >= (1 + QUARTER_CHANGE) * (double)quarters_ns[i - 1];
	}
	return rises >= 2 && quarters_ns[QUARTERS - 1] - quarters_ns[0] >= MAX(quarters_ns[0] / 4, LEAST_SLOWDOWN_NS);
}

static void add_slowdown(struct pattern_search *search, const struct window_timings *window)
{
	if (window->count < MIN_SLOWDOWN_FRAMES)
		return;
	int64_t quarters_ns[QUARTERS];
	size_t count = window->count / QUARTERS;
	for (size_t i = 0; i < QUARTERS; i++)
		quarters_ns[i] = typical_ns(window->frames + i * count, count);
	search->found.slowdown.tests++;
	if (keeps_rising(quarters_ns)) {
		search->found.slowdown.slowing_tests++;
		search->first_sum_ns += (double)quarters_ns[0];
		search->last_sum_ns += (double)quarters_ns[QUARTERS - 1];
	}
}

void pattern_search_add(struct pattern_search *search, const struct window_timings *window)
{
	add_steps(&search->found.steps, window);
	add_opening(&search->found.opening, window);
	add_stutters(search, window);
	add_slowdown(search, window);
	if (window->iteration && window->count >= MIN_ITERATION_FRAMES) {
		struct iteration_time time = { window->iteration, typical_ns(window->frames, window->count),
					       window->count };
		g_array_append_val(search->iterations, time);
	}
}

static int64_t beat_tolerance_ns(int64_t period_ns, double tolerance)
{
	return MAX((int64_t)(tolerance * (double)period_ns), LEAST_BEAT_TOLERANCE_NS);
}

/* The stutters that have another about a period later. `mean_ns` is the mean time to that one. */
static int64_t count_beats(const struct pattern_search *search, int64_t period_ns, double tolerance, int64_t *mean_ns)
{
	int64_t tolerance_ns = beat_tolerance_ns(period_ns, tolerance);
	int64_t beats = 0;
	double sum_ns = 0;
	for (const struct stutter *from = search->stutters; from < search->stutters + search->stutter_count; from++) {
		const struct stutter *to = from;
		while (!to->is_last && to->start_ns - from->start_ns < period_ns - tolerance_ns)
			to++;
		if (ABS(to->start_ns - from->start_ns - period_ns) <= tolerance_ns) {
			beats++;
			sum_ns += (double)(to->start_ns - from->start_ns);
		}
	}
	*mean_ns = beats ? llround(sum_ns / (double)beats) : UNKNOWN;
	return beats;
}

/* Chernoff's bound on the chance of at least `hits` in `tries`. */
static double chance_of(double hits, double tries, double probability)
{
	double share = hits / tries;
	if (share <= probability)
		return 1;
	double misses_term = hits < tries ? (tries - hits) * log((1 - probability) / (1 - share)) : 0;
	return exp(hits * log(probability / share) + misses_term);
}

/* Tries each gap between two stutters as the period. */
static struct rhythm find_rhythm(const struct pattern_search *search, double tolerance)
{
	struct rhythm best = { .period_ns = UNKNOWN };
	int64_t gaps_ns[MAX_STUTTERS];
	for (size_t i = 0; i < search->stutter_count; i++)
		if (!search->stutters[i].is_last)
			gaps_ns[best.stutters++] = search->stutters[i + 1].start_ns - search->stutters[i].start_ns;
	for (int64_t i = 0; i < best.stutters; i++) {
		int64_t mean_ns = UNKNOWN;
		int64_t beats =
			gaps_ns[i] >= SHORTEST_PERIOD_NS ? count_beats(search, gaps_ns[i], tolerance, &mean_ns) : 0;
		if (beats > best.on_beat || (beats == best.on_beat && mean_ns < best.period_ns)) {
			best.on_beat = beats;
			best.period_ns = mean_ns;
		}
	}
	if (best.on_beat < MIN_BEATS || 3 * best.on_beat < 2 * best.stutters)
		return (struct rhythm){ .period_ns = UNKNOWN };

	/* The gap that gave the period is on the beat by itself, and every gap had its try. */
	int64_t tolerance_ns = beat_tolerance_ns(best.period_ns, tolerance);
	double usual_gap_ns = (double)exact_percentile(gaps_ns, (size_t)best.stutters, 50);
	double hit_chance = 1 - exp(-2 * (double)tolerance_ns / usual_gap_ns);
	double tries = (double)best.stutters;
	if (tries * chance_of((double)best.on_beat - 1, tries - 1, hit_chance) > MOST_CHANCE)
		return (struct rhythm){ .period_ns = UNKNOWN };
	best.follows_polls = is_known(search->poll_ns) && ABS(search->poll_ns - best.period_ns) <= 2 * tolerance_ns;
	return best;
}

static int by_name_and_busiest(const void *a_pointer, const void *b_pointer)
{
	const struct iteration_time *a = a_pointer;
	const struct iteration_time *b = b_pointer;
	return name_compare(a->name, b->name) ?: compare_i64((int64_t)b->frames, (int64_t)a->frames);
}

static void find_slowdown_across(GArray *iterations, struct slowdown *slowdown)
{
	g_array_sort(iterations, by_name_and_busiest);
	const struct iteration_time *all = (void *)iterations->data;
	g_autofree int64_t *times_ns = g_new(int64_t, iterations->len);
	size_t count = 0;
	for (guint i = 0; i < iterations->len; i++)
		if (!i || name_compare(all[i].name, all[i - 1].name) != 0)
			times_ns[count++] = all[i].typical_ns;
	if (count < QUARTERS)
		return;
	int64_t quarters_ns[QUARTERS];
	for (size_t i = 0; i < QUARTERS; i++) {
		size_t first = i * count / QUARTERS;
		quarters_ns[i] = exact_percentile(times_ns + first, (i + 1) * count / QUARTERS - first, 50);
	}
	if (keeps_rising(quarters_ns))
		*slowdown = (struct slowdown){ quarters_ns[0], quarters_ns[QUARTERS - 1], .tests = (int64_t)count,
					       .is_across_iterations = true };
}

void pattern_search_finish(struct pattern_search *search, struct patterns *patterns)
{
	*patterns = search->found;
	patterns->rhythm = find_rhythm(search, TIMER_TOLERANCE);
	if (!is_known(patterns->rhythm.period_ns))
		patterns->rhythm = find_rhythm(search, LOOSE_TOLERANCE);
	struct slowdown *slowdown = &patterns->slowdown;
	slowdown->first_ns = slowdown->last_ns = UNKNOWN;
	if (2 * slowdown->slowing_tests > slowdown->tests) {
		slowdown->first_ns = llround(search->first_sum_ns / (double)slowdown->slowing_tests);
		slowdown->last_ns = llround(search->last_sum_ns / (double)slowdown->slowing_tests);
	} else {
		find_slowdown_across(search->iterations, slowdown);
	}
	g_array_unref(search->iterations);
	g_free(search);
}
