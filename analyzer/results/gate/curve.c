#include "analyzer/results/gate/curve.h"

#include "analyzer/results/frames/rows.h"
#include "analyzer/rules/stats/estimate.h"
#include "analyzer/rules/stats/quantile.h"

#include <math.h>

#define FIRST_PERCENT 1.0 /* the very fastest frame would stretch the axis for nothing */

double nines_of(double percent)
{
	return -log10(1 - percent / 100);
}

static void exact_durations(const struct row_figures *rows, const double *percents, double *ms)
{
	g_autoptr(GArray) durations_ns = rows_durations_ns(rows);
	int64_t results_ns[CURVE_POINTS];
	exact_percentiles((void *)durations_ns->data, durations_ns->len, percents, CURVE_POINTS, results_ns);
	for (size_t i = 0; i < CURVE_POINTS; i++)
		ms[i] = is_known(results_ns[i]) ? ns_to_ms(results_ns[i]) : NAN;
}

struct percentile_curve percentile_curve_of(const struct app *app, enum precision precision)
{
	bool is_exact = precision == PRECISION_EXACT;
	enum histogram_kind kind = figures_histogram_kind(&app->headline);
	double first = nines_of(FIRST_PERCENT);
	double last = log10(fmax(2, (double)(is_exact ? app->rows.frames : app_frames(app))));
	double percents[CURVE_POINTS];
	double ms[CURVE_POINTS];
	for (size_t i = 0; i < CURVE_POINTS; i++) {
		percents[i] = 100 * (1 - pow(10, -first - (last - first) * (double)i / (CURVE_POINTS - 1)));
		ms[i] = estimate_percentile_ms(&app->headline.profile.histograms[kind], kind, percents[i]);
	}
	if (is_exact)
		exact_durations(&app->rows, percents, ms);
	struct percentile_curve curve = { 0 };
	for (size_t i = 0; i < CURVE_POINTS; i++) {
		if (!(ms[i] > (is_exact ? 0 : resolution_ms(kind))))
			continue;
		curve.nines[curve.count] = nines_of(percents[i]);
		curve.ms[curve.count++] = ms[i];
	}
	return curve;
}
