#include "reports/charts/plot/scale.h"

#include <math.h>

double scale_px(const struct scale *scale, double value)
{
	if (!(value > scale->low) || !(scale->high > scale->low))
		return scale->low_px;
	value = fmin(value, scale->high);
	bool is_logarithmic = scale->kind == SCALE_COUNT || scale->kind == SCALE_DURATION;
	double share = is_logarithmic ? log(value / scale->low) / log(scale->high / scale->low)
				      : (value - scale->low) / (scale->high - scale->low);
	return scale->low_px + share * (scale->high_px - scale->low_px);
}

/* The least of 1, 2, 5, 10, 20 and so on (or their tenths) that is no less than the value. */
static double round_step(double value)
{
	double decade = pow(10, floor(log10(value)));
	double digit = value / decade;
	return decade * (digit <= 1 ? 1 : digit <= 2 ? 2 : digit <= 5 ? 5 : 10);
}

static struct phrase short_number(double value)
{
	static const char *const suffixes[] = { "", "k", "M", "G", "T" };
	size_t thousands = 0;
	for (; fabs(value) >= 1000 && thousands + 1 < G_N_ELEMENTS(suffixes); thousands++)
		value /= 1000;
	return phrase_printf("%g%s", value, suffixes[thousands]);
}

struct ticker {
	const struct scale *scale;
	double spacing_px;
	const char *unit;
	GArray *ticks;
};

static void offer(const struct ticker *ticker, double value, struct phrase number)
{
	const struct scale *scale = ticker->scale;
	if (value < scale->low || value > scale->high)
		return;
	for (guint i = 0; i < ticker->ticks->len; i++) {
		double other_px = scale_px(scale, g_array_index(ticker->ticks, struct tick, i).value);
		if (fabs(scale_px(scale, value) - other_px) < ticker->spacing_px - 0.01)
			return;
	}
	struct tick tick = { value, phrase_printf("%s%s", number.text, ticker->unit ?: "") };
	g_array_append_val(ticker->ticks, tick);
}

static void offer_linear(const struct ticker *ticker)
{
	const struct scale *scale = ticker->scale;
	double length_px = fmax(fabs(scale->high_px - scale->low_px), 1);
	double step = round_step((scale->high - scale->low) * ticker->spacing_px / length_px);
	if (scale->kind == SCALE_WHOLE)
		step = fmax(step, 1);
	double first = ceil(scale->low / step);
	for (int i = 0; i <= length_px / ticker->spacing_px; i++) {
		double value = (first + i) * step + 0.0;
		/* A vertical axis has less room for digits, so its numbers are shortened sooner. */
		bool is_short = step >= (scale->high_px < scale->low_px ? 1e3 : 1e6);
		offer(ticker, value,
		      is_short    ? short_number(value)
		      : step >= 1 ? phrase_count(llround(value))
				  : phrase_printf("%.10g", value));
	}
}

static void offer_counts(const struct ticker *ticker)
{
	const struct scale *scale = ticker->scale;
	int decades = (int)log10(scale->high);
	for (int decade = 0; decade <= decades; decade++)
		offer(ticker, pow(10, decade), short_number(pow(10, decade)));
	for (int decade = 0; decades < 3 && decade <= decades; decade++)
		offer(ticker, 3 * pow(10, decade), short_number(3 * pow(10, decade)));
}

static void offer_durations(const struct ticker *ticker)
{
	/* Most wanted first: the intervals of 60, 120 and 30 Hz, and where a frame counts as frozen. */
	static const double values_ms[] = { 16,  100, 33, 8,  700, 4, 2,  1,    50,  200, 2000, 5000, 400, 1e4,
					    1e5, 1e6, 24, 12, 6,   3, 70, 1000, 0.5, 0.1, 20,   10,   5 };
	for (size_t i = 0; i < G_N_ELEMENTS(values_ms); i++)
		offer(ticker, values_ms[i],
		      values_ms[i] < 1e4 ? phrase_printf("%g", values_ms[i]) : short_number(values_ms[i]));
}

GArray *scale_ticks(const struct scale *scale, double spacing_px, const char *unit)
{
	struct ticker ticker = { scale, spacing_px, unit, g_array_new(false, false, sizeof(struct tick)) };
	if (!(scale->high > scale->low))
		return ticker.ticks;
	if (scale->kind == SCALE_COUNT)
		offer_counts(&ticker);
	else if (scale->kind == SCALE_DURATION)
		offer_durations(&ticker);
	else
		offer_linear(&ticker);
	return ticker.ticks;
}
