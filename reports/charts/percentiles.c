/* Duration by percentile with the tail widened, with a curve for each run, version or scenario of one app. */
#include "analyzer/results/report/peers.h"
#include "analyzer/results/series/buckets.h"
#include "analyzer/results/series/curve.h"
#include "reports/charts/captions.h"
#include "reports/charts/chart.h"
#include "reports/charts/plot/sheet.h"

#include <math.h>

#define ENOUGH_COVERAGE 0.9
#define P50_NINES 0.30103

enum {
	BODY_HEIGHT = 400
};

static const struct tick ticks[] = {
	{ 1, { "p90" } },    { 2, { "p99" } },       { P50_NINES, { "p50" } }, { 3, { "p99.9" } },
	{ 4, { "p99.99" } }, { 5, { "p99.999" } },   { 6, { "p99.9999" } },    { 7, { "p99.99999" } },
	{ 0, { "p0" } },     { 1.30103, { "p95" } }, { 0.60206, { "p75" } },
};

struct view {
	GPtrArray *apps;
	bool is_exact; /* all curves have one basis, or they could not be compared */
	struct curve curves[SERIES_COUNT];
};

static void view_clear(struct view *view)
{
	for (guint i = 0; i < view->apps->len; i++)
		curve_clear(&view->curves[i]);
	g_ptr_array_unref(view->apps);
}

static bool has_enough_frames(const struct app *app)
{
	return histogram_sum(&app->headline.profile.histograms[figures_histogram_kind(&app->headline)]) >= FEW_FRAMES;
}

static bool has_data(const struct chart *chart)
{
	guint left_out;
	g_autoptr(GPtrArray) apps = peers_of(chart->report, chart->app, has_enough_frames, 1, &left_out);
	return apps->len;
}

/* Unlike nines_of(), this is exactly 2 for p99, where a histogram's curve may step. */
static double mark_nines(enum percentile percentile)
{
	return 2 - log10(100 - percentile_infos[percentile].percent);
}

/* Returns the report's own figure, or reads the curve if the device's histogram holds too few frames for one. */
static double percentile_ms(const struct view *view, guint index, enum percentile percentile)
{
	const struct app *app = view->apps->pdata[index];
	int64_t label_ms = app->headline.percentiles_ms[HISTOGRAM_FRAME][percentile];
	if (view->is_exact)
		return ns_to_ms(app->rows.percentiles_ns[percentile]);
	return is_known(label_ms) ? (double)label_ms : curve_duration_ms(&view->curves[index], mark_nines(percentile));
}

static struct phrase percentile_text(const struct view *view, guint index, enum percentile percentile)
{
	const struct figures *headline = &((const struct app *)view->apps->pdata[index])->headline;
	if (!view->is_exact && is_known(headline->percentiles_ms[HISTOGRAM_FRAME][percentile]))
		return bucket_percentile(headline, figures_histogram_kind(headline), percentile);
	return phrase_printf("%s ms", phrase_decimal(percentile_ms(view, index, percentile), view->is_exact).text);
}

static char *finding(const struct view *view, const struct contrast *contrast)
{
	guint best = 0;
	guint worst = 0;
	for (guint i = 1; i < view->apps->len; i++) {
		best = percentile_ms(view, i, PERCENTILE_90) < percentile_ms(view, best, PERCENTILE_90) ? i : best;
		worst = percentile_ms(view, i, PERCENTILE_90) > percentile_ms(view, worst, PERCENTILE_90) ? i : worst;
	}
	if (view->apps->len == 1)
		return g_strdup_printf("%s: p50 %s, p90 %s, p99 %s", duration_title(view->apps->pdata[0]).text,
				       percentile_text(view, 0, PERCENTILE_50).text,
				       percentile_text(view, 0, PERCENTILE_90).text,
				       percentile_text(view, 0, PERCENTILE_99).text);
	if (best == worst)
		return g_strdup_printf("p90 is %s in each", percentile_text(view, 0, PERCENTILE_90).text);
	return g_strdup_printf("p90 is %s in %s and %s in %s", percentile_text(view, best, PERCENTILE_90).text,
			       (char *)contrast->names->pdata[best], percentile_text(view, worst, PERCENTILE_90).text,
			       (char *)contrast->names->pdata[worst]);
}

static struct box begin_sheet(struct canvas *canvas, const struct view *view, guint left_out)
{
	AUTO_CLEAR(contrast) contrast = contrast_of(view->apps);
	g_autoptr(GPtrArray) labels = g_ptr_array_new_with_free_func(g_free);
	struct legend_entry legend[SERIES_COUNT];
	int64_t frames = 0;
	for (guint i = 0; i < view->apps->len; i++) {
		g_ptr_array_add(labels, g_strdup_printf("%s (%s)", (char *)contrast.names->pdata[i],
							phrase_plural(view->curves[i].frames, "frame").text));
		legend[i] = (struct legend_entry){ labels->pdata[i], SWATCH_MARKED_LINE, series_style(i).pen,
						   series_style(i).marker };
		frames += view->curves[i].frames;
	}
	g_autofree char *title = finding(view, &contrast);
	struct phrase basis =
		phrase_printf("%s" CAPTION_SEPARATOR "%s", phrase_plural(frames, "frame").text,
			      view->is_exact ? "exact percentiles" : "rounded percentiles, from the histogram");
	g_autoptr(GString) note =
		g_string_new("A curve ends at its slowest frame, and is pale where under 5 frames lie beyond it.");
	if (!view->is_exact)
		note_add(note, "It starts after the first bucket, which has no lower bound.");
	note_add_left_out(note, left_out);
	if (view->apps->len == 1)
		(view->is_exact ? note_add_cautions : note_add_headline_cautions)(note, view->apps->pdata[0]);
	return sheet_begin(canvas,
			   &(struct sheet){ title, contrast.shared, basis.text, legend,
					    view->apps->len > 1 ? view->apps->len : 0, note->str, BODY_HEIGHT });
}

static void draw_curve(const struct plot *plot, const struct curve *curve, struct series_style style)
{
	g_autoptr(GArray) solid = g_array_new(false, false, sizeof(struct point));
	g_autoptr(GArray) whole = g_array_new(false, false, sizeof(struct point));
	for (guint i = 0; i < curve->points->len; i++) {
		struct curve_point point = curve_point_at(curve, i);
		struct point at = plot_point(plot, point.nines, point.duration_ms);
		g_array_append_val(whole, at);
		if (point.nines <= curve->thin_nines)
			g_array_append_val(solid, at);
		canvas_reserve(plot->canvas, box_around(at, 3));
	}
	struct pen pale = { color_with_alpha(style.pen.color, 0x70), style.pen.width, style.pen.dash };
	guint first_thin = solid->len ? solid->len - 1 : 0;
	canvas_polyline(plot->canvas, (struct point *)(void *)whole->data + first_thin, whole->len - first_thin, pale);
	canvas_polyline(plot->canvas, (void *)solid->data, solid->len, style.pen);
	canvas_marker(plot->canvas, g_array_index(whole, struct point, whole->len - 1), style.marker, 3.5, pale.color);
	for (size_t i = 0; ticks[i].value > 0; i++) {
		double duration_ms = curve_duration_ms(curve, ticks[i].value);
		if (!isnan(duration_ms))
			canvas_marker(plot->canvas, plot_point(plot, ticks[i].value, duration_ms), style.marker, 4,
				      style.pen.color);
	}
}

static void label_curve(const struct plot *plot, const struct view *view, guint index)
{
	static const enum percentile marks[] = { PERCENTILE_99, PERCENTILE_90, PERCENTILE_50 };
	for (size_t i = 0; i < G_N_ELEMENTS(marks); i++) {
		double duration_ms = curve_duration_ms(&view->curves[index], mark_nines(marks[i]));
		if (!isnan(duration_ms))
			label_point(plot->canvas, plot->area, plot_point(plot, mark_nines(marks[i]), duration_ms),
				    percentile_text(view, index, marks[i]).text,
				    (struct text_style){ FONT_SMALL, color_for_text(series_style(index).pen.color) });
	}
}

static void draw(struct canvas *canvas, const struct chart *chart)
{
	guint left_out;
	AUTO_CLEAR(view) view = { peers_of(chart->report, chart->app, has_enough_frames, SERIES_COUNT, &left_out),
				  true };
	for (guint i = 0; i < view.apps->len; i++) {
		const struct row_figures *rows = &((const struct app *)view.apps->pdata[i])->rows;
		view.is_exact &= rows->worst_count && !(rows->coverage < ENOUGH_COVERAGE);
	}
	struct refresh_line refresh = refresh_line_of(view.apps->pdata[0]);
	struct phrase y_title = duration_axis_title(chart->app);
	struct axis x = { .title = "Percentile (tail stretched)",
			  .ticks = ticks,
			  .tick_count = G_N_ELEMENTS(ticks),
			  .high_inset = 8 };
	struct axis y = { SCALE_DURATION, refresh.interval_ms / 2, refresh.interval_ms * 1.3, y_title.text,
			  .high_inset = 12 };
	bool has_one_rate = true;
	for (guint i = 0; i < view.apps->len; i++) {
		const struct app *app = view.apps->pdata[i];
		view.curves[i] = curve_of(app, view.is_exact, CURVE_WHOLE);
		const struct curve_point *points = (void *)view.curves[i].points->data;
		x.high = fmax(x.high, points[view.curves[i].points->len - 1].nines);
		y.low = fmin(y.low, fmax(points[0].duration_ms * 0.85, 0.5));
		y.high = fmax(y.high, points[view.curves[i].points->len - 1].duration_ms);
		has_one_rate &= fabs(refresh_line_of(app).interval_ms - refresh.interval_ms) < 0.5;
	}
	struct plot plot = plot_in(canvas, begin_sheet(canvas, &view, left_out), x, y);
	for (size_t i = 0; ticks[i].value > 0; i++)
		plot_upright(&plot, ticks[i].value, (struct pen){ COLOR_GRID, 1 });
	plot_draw_axes(&plot);
	if (has_one_rate) {
		double y_px = scale_px(&plot.y, refresh.interval_ms);
		plot_level(&plot, refresh.interval_ms, refresh.pen);
		canvas_reserve(canvas, (struct box){ plot.area.left, y_px - 0.5, plot.area.right, y_px + 0.5 });
	}
	for (guint i = 0; i < view.apps->len; i++)
		draw_curve(&plot, &view.curves[i], series_style(i));
	if (has_one_rate)
		label_level(&plot, refresh.interval_ms, refresh_line_label(&refresh).text, refresh.pen.color);
	for (guint i = view.apps->len; view.apps->len <= 2 && i-- > 0;)
		label_curve(&plot, &view, i);
}

const struct chart_kind percentiles_chart = {
	"percentiles", "20 or more frames, with a histogram or rows", SCOPE_PACKAGE, has_data, draw,
};
