#include "analyzer/results/series/curve.h"

#include "analyzer/results/frames/rows.h"
#include "analyzer/rules/stats/quantile.h"

#include <math.h>

enum {
	POINTS_PER_NINE = 24
};

static struct curve curve_new(int64_t frames)
{
	return (struct curve){ g_array_new(false, false, sizeof(struct curve_point)), frames,
			       log10((double)frames / 5) };
}

static void add_point(struct curve *curve, double nines, double duration_ms)
{
	g_array_append_vals(curve->points, &(struct curve_point){ nines, duration_ms }, 1);
}

struct curve curve_of_rows(const struct row_figures *rows)
{
	g_autoptr(GArray) durations_ns = rows_durations_ns(rows);
	size_t count = durations_ns->len;
	struct curve curve = curve_new((int64_t)count);
	if (!count)
		return curve;
	/* The slowest frame stands in the middle of its share. */
	double last_nines = log10(2 * (double)count);
	size_t steps = (size_t)ceil(last_nines * POINTS_PER_NINE);
	g_autofree double *percents = g_new(double, steps + 1);
	g_autofree int64_t *results_ns = g_new(int64_t, steps + 1);
	for (size_t i = 0; i <= steps; i++)
		percents[i] = i == steps ? 100 : 100 - 100 * pow(10, -(double)i / POINTS_PER_NINE);
	exact_percentiles((void *)durations_ns->data, count, percents, steps + 1, results_ns);
	for (size_t i = 0; i <= steps; i++)
		add_point(&curve, fmin((double)i / POINTS_PER_NINE, last_nines), ns_to_ms(results_ns[i]));
	return curve;
}

struct curve curve_of_histogram(const struct figures *figures)
{
	enum histogram_kind kind = figures_histogram_kind(figures);
	const struct histogram *histogram = &figures->profile.histograms[kind];
	struct curve curve = curve_new(histogram_sum(histogram));
	int64_t slower = curve.frames;
	for (int bucket = 0; bucket < bucket_scales[kind].count; bucket++) {
		if (histogram->frames[bucket] <= 0)
			continue;
		double from_nines = log10((double)curve.frames / (double)slower);
		slower -= histogram->frames[bucket];
		if (!bucket && slower)
			continue;
		add_point(&curve, from_nines, bucket_scales[kind].label_ms(bucket));
		add_point(&curve, log10((double)curve.frames / (double)MAX(slower, 1)),
			  bucket_scales[kind].label_ms(bucket));
	}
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
