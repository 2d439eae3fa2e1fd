/* The percentiles that a device printed without their histogram, as Android 6 does. */
#include "reports/charts/captions.h"
#include "reports/charts/chart.h"
#include "reports/charts/plot/bars.h"
#include "reports/charts/plot/sheet.h"

static size_t percentile_bars(const struct app *app, struct bar bars[PERCENTILE_COUNT])
{
	static const char *const names[PERCENTILE_COUNT] = { "p50", "p90", "p95", "p99" };
	size_t count = 0;
	for (enum percentile percentile = 0; percentile < PERCENTILE_COUNT; percentile++) {
		int64_t ms = known_or(app->headline.percentiles_ms[HISTOGRAM_FRAME][percentile],
				      app->headline.printed_ranges[percentile].highest_ms);
		struct phrase label = percentile_label(&app->headline, HISTOGRAM_FRAME, percentile);
		if (is_known(ms))
			bars[count++] = (struct bar){ names[percentile], (double)ms, phrase_printf("%s ms", label.text),
						      COLOR_DATA };
	}
	return count;
}

static bool has_data(const struct chart *chart)
{
	struct bar bars[PERCENTILE_COUNT];
	return !histogram_chart.has_data(chart) && percentile_bars(chart->app, bars);
}

static void draw(struct canvas *canvas, const struct chart *chart)
{
	const struct figures *headline = &chart->app->headline;
	struct bar bars[PERCENTILE_COUNT];
	size_t count = percentile_bars(chart->app, bars);
	struct phrase title = phrase_printf("%s %s", bars[count - 1].name, bars[count - 1].figure.text);
	if (is_known(figures_janky(headline)))
		title = phrase_printf("%s janky, %s", janky_share(headline).text, title.text);
	g_autofree char *subject = subject_caption(chart->app);
	g_autofree char *basis = headline_caption(chart->app);
	g_autoptr(GString) note = g_string_new("The phone printed these rounded values, and no histogram to pool. A "
					       "range is from the lowest that it printed to the highest.");
	note_add_headline_cautions(note, chart->app);
	struct box body =
		sheet_begin(canvas, &(struct sheet){ title.text, subject, basis, .note = note->str,
						     .body_height = bars_height(count, sheet_width(canvas)) });
	bars_draw(canvas, body, bars, count, (struct axis){ SCALE_WHOLE, .title = "Frame time (ms)" });
}

const struct chart_kind summary_chart = {
	"summary", "percentiles that were printed without a histogram", SCOPE_APP, has_data, draw,
};
