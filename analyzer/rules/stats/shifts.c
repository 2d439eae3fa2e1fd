#include "analyzer/rules/stats/shifts.h"

#include "analyzer/base/array.h"
#include "analyzer/rules/stats/levels.h"
#include "analyzer/rules/stats/ramp.h"
#include "analyzer/rules/stats/student.h"

#include <math.h>

/* The chances of a false alarm, which all the tests of a command share. */
#define NEW_RISK 0.012
#define STEP_RISK 0.02 /* which the runs share too, since a step may lie at any */
#define CREEP_RISK 0.004

#define LASTING_P 0.05      /* at which the runs after a new shift bear it out */
#define FALL_P 0.002        /* at which the run after it shows that it has passed */
#define RAMP_P 0.003        /* at which the runs beside a step rise too */
#define RAMP_MISFIT 2       /* a ramp that leaves more than so many times the noise's variance does not fit */
#define COUNT_VARIANCE 0.25 /* of the root of a Poisson count */

enum {
	LEVEL_RUNS = 30,     /* the most runs that stand for a flat level */
	SLOPE_RUNS = 5,      /* that stand for one end of a slope */
	SLOW_RAMP_RUNS = 90, /* on either side of a step, in which a slow creep shows */
	NOISE_RUNS = 60,
	RECENT_RUNS = 6, /* for so long a shift that was new is followed, until it shows as a step */
	SHORTEST_CREEP = 8,
};

struct search {
	const struct run_series *series;
	double tests;
	double step_p;      /* at or below which a step is clear */
	struct datum *data; /* with odd runs replaced by their stand-ins */
	double *values;     /* of `data`, on a scale where the noise is even and more is worse */
	double least_variance;
	struct variance_estimate noise;
	struct division *divisions;
};

/* The runs between two steps. Its head and its tail stand for the level at either end. */
struct level {
	struct run_range head;
	struct run_range tail;
};

static double length_of(struct run_range range)
{
	return (double)(range.end - range.first);
}

static struct run_range last_of(size_t first, size_t end, size_t most)
{
	return (struct run_range){ end - MIN(end - first, most), end };
}

static double mean_of(const struct search *search, struct run_range range)
{
	double sum = 0;
	for (size_t i = range.first; i < range.end; i++)
		sum += search->values[i];
	return sum / length_of(range);
}

static double rise_of(const struct search *search, struct run_range before, struct run_range after)
{
	return mean_of(search, after) - mean_of(search, before);
}

static double value_of(const struct run_series *series, struct datum datum)
{
	double value = series->nature == SERIES_MEASURED ? transformed(series->test_scale->transform, datum)
							 : sqrt(fmax(datum.value, 0));
	return worse_direction(series->test_scale) * value;
}

static double least_variance_of(const struct run_series *series)
{
	if (series->nature != SERIES_MEASURED)
		return COUNT_VARIANCE;
	enum transform transform = series->test_scale->transform;
	struct moments all = moments_of(transform, series->data, series->count);
	return variance_floor(transform, &all, margin_distance(series->test_scale, &all, 1));
}

void shift_measure(struct shift *shift, const struct test_scale *test_scale, const struct datum *data)
{
	enum transform transform = test_scale->transform;
	struct run_range before = shift->before_runs;
	struct run_range after = shift->after_runs;
	shift->before = moments_of(transform, data + before.first, before.end - before.first);
	shift->after = moments_of(transform, data + after.first, after.end - after.first);
	double distance = shift->after.mean - shift->before.mean;
	double blur = test_scale->is_higher_better ? blur_between(&shift->after, &shift->before)
						   : blur_between(&shift->before, &shift->after);
	shift->change = change_towards(transform, &shift->before, &shift->after, distance);
	shift->margins =
		(worse_direction(test_scale) * distance - blur) / margin_distance(test_scale, &shift->before, 1);
}

/* The chance that so many of all the events fall to the later runs, if each frame is as likely to have one. */
static double p_of_events(const struct search *search, const struct shift *shift)
{
	double earlier = shift->before.mean * length_of(shift->before_runs);
	double later = shift->after.mean * length_of(shift->after_runs);
	if (later <= 0 || earlier < 0)
		return 1;
	if (earlier == 0 && search->series->nature == SERIES_FAULTS)
		return 0;
	double odds = length_of(shift->before_runs) / length_of(shift->after_runs);
	if (shift->before.frames > 0 && shift->after.frames > 0)
		odds *= shift->before.frames / shift->after.frames;
	/* The binomial tail, as the F distribution gives it. */
	return variance_ratio_upper_tail(odds * later / (earlier + 1), 2 * (earlier + 1), 2 * later);
}

static double p_of_rise(double rise, struct variance_estimate noise, struct run_range before, struct run_range after)
{
	return student_upper_tail(rise / sqrt(noise.variance * (1 / length_of(before) + 1 / length_of(after))),
				  noise.degrees);
}

static struct shift try_shift(const struct search *search, enum shift_kind kind, struct run_range before,
			      struct run_range after, struct variance_estimate noise)
{
	struct shift shift = { kind, before.end, .before_runs = before, .after_runs = after };
	shift_measure(&shift, search->series->test_scale, search->data);
	shift.p = p_of_rise(rise_of(search, before, after), noise, before, after);
	/* Events that come in bursts are noisier than Poisson's, so they must pass both tests. */
	if (search->series->nature != SERIES_MEASURED)
		shift.p = fmax(p_of_events(search, &shift), noise.variance > COUNT_VARIANCE ? shift.p : 0);
	return shift;
}

static bool is_shown(const struct search *search, const struct shift *shift, double risk)
{
	return shift->margins >= 1 && shift->p * search->tests <= risk;
}

static bool differ_clearly(const struct search *search, struct run_range before, struct run_range after)
{
	return p_of_rise(fabs(rise_of(search, before, after)), search->noise, before, after) <= search->step_p;
}

/* Of struct level, latest first, until they cover `runs`. Segments that do not clearly differ are one level. */
static GArray *levels_before(const struct search *search, size_t end, size_t runs)
{
	GArray *levels = g_array_new(false, false, sizeof(struct level));
	bool is_later_slope = false;
	for (size_t at = end; at > 0 && end - at < runs; at = search->divisions[at].first) {
		const struct division *segment = &search->divisions[at];
		size_t most = segment->is_slope ? SLOPE_RUNS : LEVEL_RUNS;
		struct level level = { { segment->first, MIN(at, segment->first + most) },
				       last_of(segment->first, at, most) };
		struct level *later = levels->len ? &g_array_index(levels, struct level, levels->len - 1) : NULL;
		bool has_slope = segment->is_slope || is_later_slope;
		is_later_slope = segment->is_slope;
		if (!later || differ_clearly(search, level.tail, later->head)) {
			g_array_append_val(levels, level);
			continue;
		}
		if (!has_slope && later->tail.first == at)
			later->tail = last_of(segment->first, later->tail.end, LEVEL_RUNS);
		later->head = level.head;
	}
	return levels;
}

/* The spread about the levels rests on half as many degrees of freedom again as the gaps between neighbours do. */
static struct variance_estimate noise_before(const struct search *search, size_t end)
{
	double squares = 0;
	double degrees = 0;
	for (size_t at = end; at > 0 && end - at < NOISE_RUNS; at = search->divisions[at].first) {
		const struct division *segment = &search->divisions[at];
		squares += segment->squares;
		degrees += (double)(at - segment->first) - 1 - segment->is_slope;
	}
	if (degrees < 1)
		return search->noise;
	return (struct variance_estimate){ fmax(squares / degrees, search->least_variance), degrees };
}

/* Tests one run as it would have been tested when it was the latest. */
static struct shift try_as_new(const struct search *search, size_t index)
{
	g_autoptr(GArray) levels = levels_before(search, index, LEVEL_RUNS);
	return try_shift(search, SHIFT_NEW, g_array_index(levels, struct level, 0).tail,
			 (struct run_range){ index, index + 1 }, noise_before(search, index));
}

static bool has_lasted(const struct search *search, const struct shift *shift)
{
	size_t count = search->series->count;
	struct run_range since = { shift->index + 1, count };
	struct shift rest = try_shift(search, SHIFT_OPEN, shift->before_runs, since, search->noise);
	return rest.margins >= 1 && rest.p <= LASTING_P;
}

static struct run_range runs_around(const struct search *search, size_t index, size_t reach)
{
	return (struct run_range){ index - MIN(index, reach), MIN(index + reach, search->series->count) };
}

/* A share is noisier where it is higher, so the noise near a run can exceed the whole series'. */
static struct variance_estimate noise_around(const struct search *search, size_t index)
{
	struct run_range runs = runs_around(search, index, LEVEL_RUNS);
	size_t stand_ins[2 * LEVEL_RUNS];
	return learn_noise(search->values + runs.first, runs.end - runs.first, search->noise.variance, stand_ins);
}

/*
 * A creep is often divided into several levels, whose means differ as a step's would. What follows a level is no step
 * if these runs around it fit a ramp, beyond which it is under the margin or is not clear at `step_p`.
 */
static bool ends_on_ramp(const struct search *search, const struct level *level, struct run_range runs, double step_p)
{
	size_t index = level->tail.end;
	runs.first = MAX(runs.first, level->head.first);
	struct ramp_fit fit = fit_ramp_and_step(search->values + runs.first, runs.end - runs.first, index - runs.first,
						SHORTEST_CREEP);
	struct variance_estimate noise = noise_around(search, index);
	if (student_upper_tail(sqrt(fit.gain / noise.variance), noise.degrees) > RAMP_P ||
	    fit.squares > RAMP_MISFIT * noise.variance * length_of(runs))
		return false;
	const struct test_scale *test_scale = search->series->test_scale;
	struct moments before =
		moments_of(test_scale->transform, search->data + level->tail.first, index - level->tail.first);
	return fit.step < margin_distance(test_scale, &before, 1) ||
	       student_upper_tail(fit.step / sqrt(noise.variance * fit.step_spread), noise.degrees) > step_p;
}

/* Appends the level, or joins it to the one before if only a ramp lies between them. */
static void add_level(const struct search *search, GArray *levels, struct level level, double step_p)
{
	struct level *last = levels->len ? &g_array_index(levels, struct level, levels->len - 1) : NULL;
	if (last && search->series->nature == SERIES_MEASURED && rise_of(search, last->tail, level.head) > 0) {
		struct run_range near = runs_around(search, level.head.first, LEVEL_RUNS);
		struct run_range before_next_step = { near.first, MIN(near.end, level.tail.end) };
		if (ends_on_ramp(search, last, near, step_p) || ends_on_ramp(search, last, before_next_step, step_p) ||
		    ends_on_ramp(search, last, runs_around(search, level.head.first, SLOW_RAMP_RUNS), step_p)) {
			last->tail = level.tail;
			return;
		}
	}
	g_array_append_val(levels, level);
}

/* Of struct level, oldest first. A recent run that was new starts a level, if the runs after it bear it out. */
static GArray *find_levels(const struct search *search, struct shift *recent)
{
	size_t count = search->series->count;
	size_t end = count;
	for (size_t i = MAX(MIN_RUNS_BEFORE, count - MIN(count, RECENT_RUNS)); i < count; i++) {
		struct shift shift = try_as_new(search, i);
		bool is_latest = i + 1 == count;
		if (!is_shown(search, &shift, NEW_RISK) || !(is_latest || has_lasted(search, &shift)))
			continue;
		if (end == count && search->divisions[count].first <= i) {
			end = i;
			*recent = shift;
		} else if (is_latest && search->divisions[count].first == i) {
			*recent = shift;
		}
	}
	g_autoptr(GArray) latest_first = levels_before(search, end, count);
	GArray *levels = g_array_new(false, false, sizeof(struct level));
	for (guint i = latest_first->len; i-- > 0;)
		add_level(search, levels, g_array_index(latest_first, struct level, i), search->step_p);
	if (end < count)
		add_level(search, levels, (struct level){ { end, count }, { end, count } }, NEW_RISK / search->tests);
	return levels;
}

/* Whether the runs are back at the level before the shift, as far as the margin and the noise can tell. */
static bool is_undone_by(const struct search *search, const struct shift *shift, struct run_range runs)
{
	struct shift left = try_shift(search, SHIFT_OPEN, shift->before_runs, runs, search->noise);
	return left.margins < shift->margins / 2 && (left.margins < 1 || left.p > LASTING_P);
}

static void close_undone(const struct search *search, GArray *standing, struct run_range runs, GArray *shifts)
{
	while (standing->len) {
		struct shift shift = g_array_index(standing, struct shift, standing->len - 1);
		if (!is_undone_by(search, &shift, runs))
			return;
		shift.kind = SHIFT_FIXED;
		shift.undone_index = runs.first;
		g_array_append_val(shifts, shift);
		g_array_set_size(standing, standing->len - 1);
	}
}

static void add_steps(const struct search *search, const GArray *list, const struct shift *recent, GArray *shifts)
{
	const struct level *levels = (void *)list->data;
	g_autoptr(GArray) standing = g_array_new(false, false, sizeof(struct shift));
	for (guint i = 0; i < list->len; i++) {
		size_t index = levels[i].head.first;
		close_undone(search, standing, levels[i].head, shifts);
		if (index >= MIN_RUNS_BEFORE) {
			bool is_latest = index + 1 == search->series->count;
			struct shift step = try_shift(search, is_latest ? SHIFT_NEW : SHIFT_OPEN, levels[i - 1].tail,
						      levels[i].head, search->noise);
			if (index == recent->index)
				step.p = fmin(step.p, recent->p);
			if (is_shown(search, &step, NEW_RISK))
				g_array_append_val(standing, step);
		}
		if (levels[i].tail.first >= levels[i].head.end)
			close_undone(search, standing, levels[i].tail, shifts);
	}
	g_array_append_vals(shifts, standing->data, standing->len);
}

/* Fits a line that is flat up to some run and rises from there, and takes the run that fits best. */
static struct shift try_creep(const struct search *search, struct run_range runs)
{
	double n = length_of(runs);
	double mean = mean_of(search, runs);
	double squares = 0;
	double sum = 0;
	double by_distance = 0;
	double best_gain = 0;
	size_t onset = runs.first;
	for (size_t i = runs.end; i-- > runs.first;) {
		double m = (double)(runs.end - 1 - i); /* the runs after this one, at distances 1 to m */
		by_distance += sum;
		sum += search->values[i] - mean;
		squares += pow(search->values[i] - mean, 2);
		if (m + 1 < SHORTEST_CREEP || by_distance <= 0)
			continue;
		double gain = by_distance * by_distance / (m * (m + 1) * (2 * m + 1) / 6 - pow(m * (m + 1) / 2, 2) / n);
		if (gain > best_gain) {
			best_gain = gain;
			onset = i;
		}
	}
	size_t ends = MIN(SLOPE_RUNS, (runs.end - runs.first) / 3);
	struct shift creep = { SHIFT_CREEP, onset + 1,
			       .before_runs = last_of(runs.first, MAX(onset + 1, runs.first + ends), LEVEL_RUNS),
			       .after_runs = last_of(runs.first, runs.end, ends) };
	shift_measure(&creep, search->series->test_scale, search->data);
	double variance = fmax((squares - best_gain) / (n - 2), search->least_variance);
	creep.p = student_upper_tail(sqrt(best_gain / variance), n - 2);
	return creep;
}

/* A long flat time after a creep would pull the fitted start far back, so the line is fitted again without it. */
static struct shift with_true_start(const struct search *search, struct run_range runs, struct shift creep)
{
	double nearly_there =
		mean_of(search, creep.after_runs) - rise_of(search, creep.before_runs, creep.after_runs) / 4;
	size_t end = runs.first + SHORTEST_CREEP;
	while (end < runs.end && mean_of(search, last_of(runs.first, end, SLOPE_RUNS)) < nearly_there)
		end++;
	if (runs.end - end < LEVEL_RUNS)
		return creep;
	struct shift rise = try_creep(search, (struct run_range){ runs.first, end });
	rise.after_runs = creep.after_runs;
	rise.p = creep.p;
	shift_measure(&rise, search->series->test_scale, search->data);
	return rise.margins >= 1 ? rise : creep;
}

/* Adds the largest creep that still stands. */
static void add_creep(const struct search *search, const GArray *levels, struct run_range present, GArray *shifts)
{
	struct shift largest = { 0 };
	size_t first = 0;
	for (guint i = 0; i < levels->len; i++) {
		const struct level *level = &g_array_index(levels, struct level, i);
		if (i + 1 < levels->len) { /* steps under the margin are part of a creep */
			struct shift step = try_shift(search, SHIFT_OPEN, level->tail, level[1].head, search->noise);
			if (fabs(step.margins) < 1)
				continue;
		}
		struct run_range runs = { first, level->tail.end };
		first = runs.end;
		if (length_of(runs) < SHORTEST_CREEP)
			continue;
		struct shift creep = try_creep(search, runs);
		if (is_shown(search, &creep, CREEP_RISK) && creep.margins > largest.margins &&
		    (runs.end == present.end || !is_undone_by(search, &creep, present)))
			largest = with_true_start(search, runs, creep);
	}
	if (largest.index)
		g_array_append_val(shifts, largest);
}

/* An odd run is no step. But if it was the one before the latest, it was reported as new, and its end is news too. */
static void add_passed_spike(struct search *search, GArray *shifts)
{
	size_t index = search->series->count - 2;
	struct variance_estimate noise = noise_around(search, index);
	struct run_range latest = { index + 1, index + 2 };
	search->data[index] = search->series->data[index];
	search->values[index] = value_of(search->series, search->data[index]);
	struct shift spike = try_as_new(search, index);
	spike.kind = SHIFT_FIXED;
	spike.undone_index = latest.first;
	FOR_EACH(const struct shift, shift, shifts)
		if (shift->index == index)
			return;
	if (is_shown(search, &spike, NEW_RISK) && is_undone_by(search, &spike, latest) &&
	    p_of_rise(rise_of(search, latest, spike.after_runs), noise, latest, spike.after_runs) <= FALL_P)
		g_array_append_val(shifts, spike);
}

GArray *find_shifts(const struct run_series *series, double tests, struct run_range *level)
{
	GArray *shifts = g_array_new(false, false, sizeof(struct shift));
	size_t count = series->count;
	*level = (struct run_range){ count - 1, count };
	if (count <= MIN_RUNS_BEFORE)
		return shifts;
	g_autofree double *values = g_new(double, count);
	g_autofree struct datum *data = g_new(struct datum, count);
	g_autofree size_t *stand_ins = g_new(size_t, count);
	for (size_t i = 0; i < count; i++)
		values[i] = value_of(series, series->data[i]);
	double least_variance = least_variance_of(series);
	struct variance_estimate noise = learn_noise(values, count, least_variance, stand_ins);
	for (size_t i = 0; i < count; i++) {
		data[i] = series->data[stand_ins[i]];
		values[i] = value_of(series, data[i]);
	}
	double step_p = STEP_RISK / tests / (double)count;
	double step_cost = noise.variance * pow(student_critical_value(step_p, noise.degrees), 2);
	g_autofree struct division *divisions = divide_into_levels(values, count, step_cost);
	struct search search = { series, tests, step_p, data, values, least_variance, noise, divisions };

	struct shift recent = { 0 };
	g_autoptr(GArray) levels = find_levels(&search, &recent);
	*level = g_array_index(levels, struct level, levels->len - 1).tail;
	add_steps(&search, levels, &recent, shifts);
	add_creep(&search, levels, *level, shifts);
	if (count - 2 >= MIN_RUNS_BEFORE)
		add_passed_spike(&search, shifts);
	FOR_EACH(struct shift, shift, shifts) {
		shift->adjusted_p = shift->p * tests;
		if (shift->kind == SHIFT_CREEP && shift->after_runs.end == count)
			*level = shift->after_runs;
	}
	return shifts;
}
