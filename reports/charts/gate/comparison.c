#include "reports/charts/gate/comparison.h"

#include "analyzer/results/gate/urgency.h"
#include "analyzer/results/series/curve.h"
#include "reports/charts/captions.h"
#include "reports/charts/gate/changes.h"
#include "reports/charts/gate/parts.h"
#include "reports/charts/plot/sheet.h"
#include "reports/wording/gate.h"

#include <math.h>

enum {
	CURVES_HEIGHT = 380,
	PANEL_HEIGHT = 250,
	PANEL_WIDTH = 165, /* at least */
	PANEL_HEADING = 54,
	MAX_PANELS = 8,
};

static const struct series_style styles[ROLE_COUNT] = {
	{ { COLOR_MUTED, 2, DASH_LONG }, MARKER_CIRCLE },
	{ { COLOR_DATA_DARK, 2.5, DASH_NONE }, MARKER_DIAMOND },
};

static char *finding_of(const struct pair *pair)
{
	const struct metric_test *test = pair_telling_test(pair);
	if (pair->outcome == GATE_INCOMPLETE)
		return g_strdup("No verdict");
	if (!test)
		return g_strdup("No regression found");
	g_autofree char *sentence = test_sentence(test);
	return g_strdup_printf("%s: %s", phrase_capitalized(finding_key(test->difference.finding)).text, sentence);
}

static struct box begin_sheet(struct canvas *canvas, const struct pair_chart *chart, enum swatch swatch,
			      const char *how_to_read, double body_height)
{
	const struct pair *pair = chart->pair;
	g_autofree char *title = finding_of(pair);
	g_autofree char *subject = subject_name(pair_key(pair, BASELINE));
	g_autofree char *basis = pair_basis(pair);
	g_autoptr(GPtrArray) labels = g_ptr_array_new_with_free_func(g_free);
	struct legend_entry legend[ROLE_COUNT];
	for (enum role role = 0; role < ROLE_COUNT; role++) {
		g_ptr_array_add(labels,
				g_strdup_printf("%s (%s, %s)", chart->comparison->sides[role]->name, role_name(role),
						phrase_plural(pair->members[role]->frames, "frame").text));
		legend[role] =
			(struct legend_entry){ labels->pdata[role], swatch, styles[role].pen, styles[role].marker };
	}
	g_autoptr(GString) note = g_string_new(how_to_read);
	if (pair->remarks.obstacles->len)
		note_add(note, "%s", g_array_index(pair->remarks.obstacles, struct caution, 0).text);
	return sheet_begin(canvas,
			   &(struct sheet){ title, subject, basis, legend, ROLE_COUNT, note->str, body_height });
}

static bool has_curves(const struct pair *pair)
{
	return pair->tests->len && pair->precision != PRECISION_LABELS && pair->members[BASELINE]->frames > 1 &&
	       pair->members[CANDIDATE]->frames > 1;
}

static void draw_curve(const struct plot *plot, const struct curve *curve, struct pen pen)
{
	g_autofree struct point *points = g_new(struct point, curve->points->len);
	for (guint i = 0; i < curve->points->len; i++) {
		points[i] = plot_point(plot, curve_point_at(curve, i).nines, curve_point_at(curve, i).duration_ms);
		canvas_reserve(plot->canvas, box_around(points[i], 3));
	}
	if (curve->points->len > 1)
		canvas_polyline(plot->canvas, points, curve->points->len, pen);
}

/* An estimated curve goes no higher than the start of the histogram's last bucket. */
static void label_open_end(const struct plot *plot, const struct curve *curve, enum histogram_kind kind, uint32_t color)
{
	int last = bucket_scales[kind].count - 1;
	struct curve_point slowest =
		curve->points->len ? curve_point_at(curve, curve->points->len - 1) : (struct curve_point){ 0 };
	if (slowest.duration_ms < bucket_scales[kind].low_ms(last))
		return;
	struct point end = plot_point(plot, slowest.nines, slowest.duration_ms);
	draw_open_end(plot->canvas, end, color);
	text_try(plot->canvas, (struct point){ end.x - 8, end.y - 12 },
		 phrase_printf("%s ms", bucket_range(kind, last).text).text,
		 (struct text_style){ FONT_SMALL, color, ANCHOR_RIGHT });
}

static void draw_curves(struct canvas *canvas, const void *context)
{
	static const double percents[] = { 50, 90, 99, 99.9, 99.99, 0, 95, 75 };
	const struct pair_chart *chart = context;
	const struct app *app = pair_app(chart->pair, BASELINE);
	struct refresh_line refresh = refresh_line_of(app);
	struct phrase time_title = duration_axis_title(app);
	struct axis x = { SCALE_LINEAR, 0, 0.3, "Percentile (stretched towards the slowest frames)" };
	struct axis y = { SCALE_DURATION, INFINITY, refresh.interval_ms, time_title.text,
			  .high_inset = OPEN_END_HEIGHT + 8 };
	bool is_exact = chart->pair->precision == PRECISION_EXACT;
	struct curve curves[ROLE_COUNT];
	for (enum role role = 0; role < ROLE_COUNT; role++) {
		curves[role] = curve_of(pair_app(chart->pair, role), is_exact, CURVE_COMPARED);
		for (guint i = 0; i < curves[role].points->len; i++) {
			x.high = fmax(x.high, curve_point_at(&curves[role], i).nines);
			y.low = fmin(y.low, curve_point_at(&curves[role], i).duration_ms);
			y.high = fmax(y.high, curve_point_at(&curves[role], i).duration_ms);
		}
	}
	y.low = fmax(0.1, fmin(y.low, y.high / 2) * 0.9);
	y.high = fmax(y.high, 2 * y.low);
	struct tick ticks[G_N_ELEMENTS(percents)];
	for (size_t i = 0; i < G_N_ELEMENTS(percents); i++)
		if (nines_of(percents[i]) <= x.high)
			ticks[x.tick_count++] =
				(struct tick){ nines_of(percents[i]), phrase_printf("p%g", percents[i]) };
	x.ticks = ticks;
	struct box body = begin_sheet(canvas, chart, SWATCH_LINE,
				      "All iterations together; the verdict rests on their values one by one. "
				      "The far right rests on a few frames.",
				      CURVES_HEIGHT);
	struct plot plot = plot_in(canvas, body, x, y);
	plot_draw_axes(&plot);
	plot_level(&plot, refresh.interval_ms, refresh.pen);
	for (enum role role = 0; role < ROLE_COUNT; role++)
		draw_curve(&plot, &curves[role], styles[role].pen);
	for (enum role role = 0; role < ROLE_COUNT; role++) {
		if (!is_exact)
			label_open_end(&plot, &curves[role], figures_histogram_kind(&app->headline),
				       styles[role].pen.color);
		curve_clear(&curves[role]);
	}
	if (refresh.interval_ms >= y.low)
		label_level(&plot, refresh.interval_ms, refresh_line_label(&refresh).text, refresh.pen.color);
}

static bool has_panel(const struct metric_test *test)
{
	return test->is_gated && !difference_is_eventless(&test->difference);
}

static guint count_panels(const struct pair *pair)
{
	guint count = 0;
	for (guint i = 0; i < pair->tests->len; i++)
		count += has_panel(pair_test(pair, i));
	return MIN(count, MAX_PANELS);
}

static bool has_dots(const struct pair *pair)
{
	return count_panels(pair) > 0;
}

/* Returns NAN if no iteration's value is a lower bound. */
static double first_lower_bound(const struct metric_test *test)
{
	for (enum role role = 0; role < ROLE_COUNT; role++)
		for (guint i = 0; i < test->value_counts[role]; i++)
			if (test->values[role][i].is_lower_bound)
				return test->values[role][i].value;
	return NAN;
}

static void draw_panel_heading(struct canvas *canvas, struct box room, const struct metric_test *test)
{
	enum finding finding = test->difference.finding;
	struct text_style style = { FONT_SMALL_BOLD, COLOR_INK, ANCHOR_CENTER, box_width(room) - PLOT_GUTTER + 12 };
	double x = room.right - style.max_width / 2;
	g_autofree char *title = quantity_axis_title(&test->quantity);
	text_draw(canvas, (struct point){ x, room.top + 10 }, title, style);
	style.font = FONT_SMALL;
	style.color = finding == FINDING_REGRESSED ? COLOR_JANK : COLOR_MUTED;
	text_draw(canvas, (struct point){ x, room.top + 26 }, test_change_found(test).text, style);
	text_draw(canvas, (struct point){ x, room.top + 42 },
		  finding_is_verdict(finding) ? finding_key(finding) : "no verdict", style);
}

static void draw_panel(struct canvas *canvas, struct box room, const struct metric_test *test)
{
	double usual = test->difference.samples[BASELINE].typical;
	double limit = difference_limit(&test->difference);
	double low = limit;
	double high = limit;
	for (enum role role = 0; role < ROLE_COUNT; role++) {
		for (guint i = 0; i < test->value_counts[role]; i++) {
			low = fmin(low, test->values[role][i].value);
			high = fmax(high, test->values[role][i].value);
		}
	}
	draw_panel_heading(canvas, room, test);
	room.top += PANEL_HEADING;
	struct axis x = { SCALE_LINEAR, 0, ROLE_COUNT, .ticks = &(struct tick){ 0 }, .is_bare = true };
	struct axis y = value_axis(low, high, 4 * fabs(limit - usual));
	y.high_inset = isnan(first_lower_bound(test)) ? 0 : OPEN_END_HEIGHT;
	struct plot plot = plot_in(canvas, room, x, y);
	plot_draw_axes(&plot);
	plot_level(&plot, limit, (struct pen){ COLOR_GUIDE, 1.5, DASH_SHORT });
	for (enum role role = 0; role < ROLE_COUNT; role++) {
		guint count = test->value_counts[role];
		double typical = test->difference.samples[role].typical;
		double left = (double)role;
		uint32_t color = styles[role].pen.color;
		canvas_line(canvas, plot_point(&plot, left + 0.1, typical), plot_point(&plot, left + 0.9, typical),
			    (struct pen){ color, 1.5 });
		for (guint i = 0; i < count; i++) {
			struct iteration_value mark = test->values[role][i];
			struct point at = plot_point(&plot, left + 0.15 + 0.7 * (i + 0.5) / count, mark.value);
			canvas_marker(canvas, at, styles[role].marker, count > 12 ? 3 : 4,
				      color_with_alpha(color, standing_is_set_aside(mark.standing) ? 0x48 : 0xd0));
			if (mark.is_lower_bound)
				draw_open_end(canvas, at, color);
		}
	}
}

static bool has_set_aside(const struct pair *pair)
{
	FOR_EACH_POINTER(const struct metric_test, test, pair->tests)
		if (test_has_set_aside(test))
			return true;
	return false;
}

static void draw_dots(struct canvas *canvas, const void *context)
{
	const struct pair_chart *chart = context;
	guint panels = count_panels(chart->pair);
	guint most_columns = MAX(1, (guint)(sheet_width(canvas) / PANEL_WIDTH));
	guint rows = MAX(1, (panels + most_columns - 1) / most_columns);
	guint columns = MAX(1, (panels + rows - 1) / rows);
	g_autoptr(GString) note = g_string_new(NULL);
	note_add(note, "One mark is one %s, in order; a bar is a side's mean.",
		 member_unit(chart->pair->members[BASELINE]));
	if (has_set_aside(chart->pair))
		note_add(note, "A pale mark was set aside, and is no part of the mean.");
	note_add(note, "The dotted line is the baseline plus the margin. The axes need not start at zero.");
	for (guint i = 0; i < chart->pair->tests->len; i++) {
		const struct metric_test *test = pair_test(chart->pair, i);
		if (test->is_gated && !isnan(first_lower_bound(test)))
			note_add_open_end(note, &test->quantity, first_lower_bound(test));
	}
	struct box body = begin_sheet(canvas, chart, SWATCH_MARKER, note->str, rows * PANEL_HEIGHT);
	double width = box_width(body) / columns;
	double height = box_height(body) / rows;
	for (guint i = 0, panel = 0; panel < panels; i++) {
		if (!has_panel(pair_test(chart->pair, i)))
			continue;
		guint row = panel / columns;
		struct point corner = { body.left + (panel++ % columns) * width, body.top + row * height };
		draw_panel(canvas, (struct box){ corner.x, corner.y, corner.x + width, corner.y + height },
			   pair_test(chart->pair, i));
	}
}

const struct pair_chart_kind pair_chart_kinds[] = {
	{ "compare-iterations", has_dots, draw_dots },
	{ "compare-percentiles", has_curves, draw_curves },
	{ 0 },
};

/* `variant` is NULL unless the files of several comparisons must be told apart. */
static bool write_pair_charts(struct chart_writer *writer, const struct comparison *comparison, const char *variant,
			      GError **error)
{
	g_autoptr(GPtrArray) pairs = pairs_by_urgency(comparison);
	FOR_EACH_POINTER(const struct pair, pair, pairs) {
		for (const struct pair_chart_kind *kind = pair_chart_kinds; kind->name; kind++) {
			if (!kind->has_data(pair))
				continue;
			AUTO_FREE(canvas) canvas = canvas_new(writer->output->size);
			kind->draw(canvas, &(struct pair_chart){ comparison, pair });
			if (!write_subject_chart(writer, canvas, pair_key(pair, BASELINE), variant, kind->name, error))
				return false;
		}
	}
	return true;
}

bool write_comparison_charts(const struct comparison *comparison, const struct chart_output *output, GPtrArray *paths,
			     GError **error)
{
	AUTO_CLEAR(chart_writer) writer = chart_writer_new(output, paths);
	return write_changes_chart(&(struct changes_chart){ &comparison, 1 }, output, paths, error) &&
	       write_pair_charts(&writer, comparison, NULL, error);
}

bool write_variant_charts(const struct variants *variants, const struct chart_output *output, GPtrArray *paths,
			  GError **error)
{
	struct changes_chart changes = { (const void *)variants->comparisons->pdata, variants->comparisons->len,
					 variants->remarks.obstacles->len > 0 };
	if (!write_changes_chart(&changes, output, paths, error))
		return false;
	AUTO_CLEAR(chart_writer) writer = chart_writer_new(output, paths);
	FOR_EACH_POINTER(const struct comparison, comparison, variants->comparisons)
		if (!write_pair_charts(&writer, comparison, variant_name(comparison), error))
			return false;
	return true;
}
