#include "analyzer/results/series/curve.h"

#include "analyzer/results/frames/rows.h"
#include "analyzer/rules/stats/estimate.h"

#include <math.h>

#define FIRST_COMPARED_PERCENT 1.0 /* the very fastest frame would widen the axis for nothing */

enum {
	POINTS_PER_NINE = 24,
	COMPARED_POINTS = 160,
};

double nines_of(double percent)
{
	return -log10(1 - percent / 100);
}

static void add_point(struct curve *curve, double nines, double duration_ms)
{
	g_array_append_vals(curve->points, &(struct curve_point){ nines, duration_ms }, 1);
}

/* Returns the percent at a point of a curve that ends at `last_nines`. The points are even on the axis. */
static double percent_at(enum curve_form form, size_t point, size_t count, double last_nines)
{
	if (form == CURVE_WHOLE)
		return point + 1 == count ? 100 : 100 - 100 * pow(10, -(double)point / POINTS_PER_NINE);
	double first = nines_of(FIRST_COMPARED_PERCENT);
	return 100 * (1 - pow(10, -first - (last_nines - first) * (double)point / (double)(count - 1)));
}

/* `passes` is NULL for estimates. */
static void add_even_points(struct curve *curve, const struct app *app, struct two_pass_percentiles *passes,
			    enum curve_form form)
{
	bool is_whole = form == CURVE_WHOLE;
	int64_t frames = passes ? app->rows.frames : figures_frames(&app->headline);
	/* The slowest frame stands in the middle of its share. */
	double last_nines = log10(fmax(2, is_whole ? 2 * (double)curve->frames : (double)frames));
	size_t count = is_whole ? (size_t)ceil(last_nines * POINTS_PER_NINE) + 1 : COMPARED_POINTS;
	g_autofree double *percents = g_new(double, count);
	g_autofree int64_t *exact_ns = g_new(int64_t, count);
	for (size_t i = 0; i < count; i++)
		percents[i] = percent_at(form, i, count, last_nines);
	if (passes)
		rows_second_pass(passes, &app->rows, NULL, percents, count, exact_ns);
	enum histogram_kind kind = figures_histogram_kind(&app->headline);
	const struct histogram *histogram = &app->headline.profile.histograms[kind];
	for (size_t i = 0; i < count; i++) {
		double ms = passes ? ns_to_ms(exact_ns[i]) : estimate_percentile_ms(histogram, kind, percents[i]);
		if (is_whole)
			add_point(curve, fmin((double)i / POINTS_PER_NINE, last_nines), ms);
		else if (ms > (passes ? 0 : resolution_ms(kind)))
			add_point(curve, nines_of(percents[i]), ms);
	}
}

static void add_steps(struct curve *curve, const struct histogram *histogram, const struct bucket_scale *scale)
{
	int64_t slower = curve->frames;
	for (int bucket = 0; bucket < scale->count; bucket++) {
		if (histogram->frames[bucket] <= 0)
			continue;
		double from_nines = log10((double)curve->frames / (double)slower);
		slower -= histogram->frames[bucket];
		if (!bucket && slower)
			continue;
		add_point(curve, from_nines, scale->label_ms(bucket));
		add_point(curve, log10((double)curve->frames / (double)MAX(slower, 1)), scale->label_ms(bucket));
	}
}

struct curve curve_of(const struct app *app, bool is_exact, enum curve_form form)
{
	enum histogram_kind kind = figures_histogram_kind(&app->headline);
	const struct histogram *histogram = &app->headline.profile.histograms[kind];
	g_autofree struct two_pass_percentiles *passes = is_exact ? rows_first_pass(&app->rows, NULL) : NULL;
	int64_t frames = is_exact ? (int64_t)passes->total : histogram_sum(histogram);
	struct curve curve = { g_array_new(false, false, sizeof(struct curve_point)), frames,
			       log10((double)frames / 5) };
	if (!is_exact && form == CURVE_WHOLE)
		add_steps(&curve, histogram, &bucket_scales[kind]);
	else if (frames)
		add_even_points(&curve, app, passes, form);
	return curve;
}

void curve_clear(struct curve *curve)
{
	g_clear_pointer(&curve->points, g_array_unref);
}

double curve_duration_ms(const struct curve *curve, double nines)
{
	const struct curve_point *points = (void *)curve->points->data;
	for (guint i = 1; i < curve->points->len; i++) {
		struct curve_point from = points[i - 1];
		struct curve_point to = points[i];
		if (from.nines <= nines && nines < to.nines)
			return from.duration_ms +
			       (to.duration_ms - from.duration_ms) * (nines - from.nines) / (to.nines - from.nines);
	}
	return NAN;
}
