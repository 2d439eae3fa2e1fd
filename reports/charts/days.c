/* One app by day, with a line for each version: its janky share above, and the frames that the share rests on below. */
#include "analyzer/results/report/peers.h"
#include "analyzer/results/report/ranking.h"
#include "reports/charts/captions.h"
#include "reports/charts/chart.h"
#include "reports/charts/plot/sheet.h"

#include <math.h>

enum {
	BODY_HEIGHT = 400,
	PANEL_GAP = 18,
	MAX_DAY_TICKS = 40,
};

struct view {
	GPtrArray *apps;
	double first_day;
	double last_day;
	double most_frames;
	int64_t frames;
	const struct subtotal *worst; /* among the days with enough frames, if there are any */
	guint worst_app;
	double highest_pct;
};

static double day_number(const struct subtotal *subtotal)
{
	return floor((double)subtotal->day_unix_ms / MS_PER_DAY);
}

static struct phrase day_share(const struct subtotal *subtotal)
{
	struct figures figures = subtotal_figures(subtotal);
	return janky_share(&figures);
}

static bool is_drawn(const struct subtotal *subtotal)
{
	return is_known(subtotal->day_unix_ms) && !isnan(subtotal->janky_pct);
}

static bool has_days(const struct app *app)
{
	for (guint i = 0; i < app->subtotals->len && !is_known(app->key.day_unix_ms); i++)
		if (is_drawn(app->subtotals->pdata[i]))
			return true;
	return false;
}

static bool is_worse(const struct subtotal *a, const struct subtotal *b)
{
	bool is_a_tiny = a->frames < TINY_ENTRY_FRAMES;
	bool is_b_tiny = b->frames < TINY_ENTRY_FRAMES;
	return is_a_tiny != is_b_tiny ? is_b_tiny : a->janky_pct > b->janky_pct;
}

static struct view view_of(GPtrArray *apps)
{
	struct view view = { apps, INFINITY, -INFINITY };
	for (guint i = 0; i < apps->len; i++) {
		const GPtrArray *subtotals = ((const struct app *)apps->pdata[i])->subtotals;
		FOR_EACH_POINTER(const struct subtotal, subtotal, subtotals) {
			if (!is_drawn(subtotal))
				continue;
			view.first_day = fmin(view.first_day, day_number(subtotal));
			view.last_day = fmax(view.last_day, day_number(subtotal));
			view.most_frames = fmax(view.most_frames, (double)subtotal->frames);
			view.highest_pct = fmax(view.highest_pct, subtotal->janky_pct);
			view.frames += subtotal->frames;
			if (!view.worst || is_worse(subtotal, view.worst)) {
				view.worst = subtotal;
				view.worst_app = i;
			}
		}
	}
	return view;
}

static bool has_data(const struct chart *chart)
{
	guint left_out;
	g_autoptr(GPtrArray) apps = peers_of(chart->report, chart->app, has_days, SERIES_COUNT, &left_out);
	struct view view = view_of(apps);
	return view.last_day > view.first_day || apps->len > 1;
}

static size_t day_ticks(const struct view *view, double width, struct tick *ticks)
{
	double days = view->last_day - view->first_day + 1;
	double step = ceil(days / fmin(floor(width / 56), MAX_DAY_TICKS));
	size_t count = (size_t)ceil(days / step);
	for (size_t i = 0; i < count; i++) {
		double day = view->first_day + (double)i * step;
		struct phrase date = phrase_day((int64_t)day * MS_PER_DAY);
		const char *month = strchr(date.text, '-');
		ticks[i] = (struct tick){ day, month && days <= 365 ? phrase_printf("%s", month + 1) : date };
	}
	return count;
}

static void draw_app(const struct view *view, guint index, const struct plot *shares, const struct plot *frames)
{
	const GPtrArray *subtotals = ((const struct app *)view->apps->pdata[index])->subtotals;
	struct series_style style = series_style(index);
	double day_px = scale_px(&frames->x, view->first_day + 0.5) - scale_px(&frames->x, view->first_day - 0.5);
	double bar_px = fmin(day_px * 0.8 / view->apps->len, 28);
	const struct subtotal *before = NULL;
	FOR_EACH_POINTER(const struct subtotal, subtotal, subtotals) {
		if (!is_drawn(subtotal))
			continue;
		struct point at = plot_point(shares, day_number(subtotal), subtotal->janky_pct);
		if (before && day_number(subtotal) - day_number(before) == 1)
			canvas_line(shares->canvas, plot_point(shares, day_number(before), before->janky_pct), at,
				    style.pen);
		canvas_marker(shares->canvas, at, style.marker, CLAMP(day_px / 3, 1.5, 4.5), style.pen.color);
		canvas_reserve(shares->canvas, box_around(at, 4));
		double left = at.x + (index - view->apps->len / 2.0) * bar_px;
		canvas_box(frames->canvas,
			   (struct box){ left, scale_px(&frames->y, (double)subtotal->frames),
					 left + bar_px - (bar_px > 4), frames->area.bottom },
			   color_with_alpha(style.pen.color, 0xb0));
		before = subtotal;
	}
}

static struct box begin_sheet(struct canvas *canvas, const struct view *view, guint left_out)
{
	AUTO_CLEAR(contrast) contrast = contrast_of(view->apps);
	g_autoptr(GPtrArray) labels = g_ptr_array_new_with_free_func(g_free);
	struct legend_entry legend[SERIES_COUNT];
	for (guint i = 0; i < view->apps->len; i++) {
		const struct figures *headline = &((const struct app *)view->apps->pdata[i])->headline;
		g_ptr_array_add(labels, g_strdup_printf("%s: %s of %s", (char *)contrast.names->pdata[i],
							janky_share(headline).text,
							phrase_plural(figures_frames(headline), "frame").text));
		legend[i] = (struct legend_entry){ labels->pdata[i], SWATCH_MARKED_LINE, series_style(i).pen,
						   series_style(i).marker };
	}
	g_autofree char *title =
		g_strdup_printf("Worst day: %s janky on %s%s%s", day_share(view->worst).text,
				phrase_day(view->worst->day_unix_ms).text, view->apps->len > 1 ? ", " : "",
				view->apps->len > 1 ? (char *)contrast.names->pdata[view->worst_app] : "");
	struct phrase basis = phrase_printf("%s from %s to %s" CAPTION_SEPARATOR "the device's counters",
					    phrase_plural(view->frames, "frame").text,
					    phrase_day((int64_t)view->first_day * MS_PER_DAY).text,
					    phrase_day((int64_t)view->last_day * MS_PER_DAY).text);
	g_autoptr(GString) note =
		g_string_new("A day without frames breaks the line. Days differ in how the app was used, too.");
	note_add_left_out(note, left_out);
	return sheet_begin(canvas, &(struct sheet){ title, contrast.shared, basis.text, legend, view->apps->len,
						    note->str, BODY_HEIGHT });
}

static void draw(struct canvas *canvas, const struct chart *chart)
{
	guint left_out;
	g_autoptr(GPtrArray) apps = peers_of(chart->report, chart->app, has_days, SERIES_COUNT, &left_out);
	struct view view = view_of(apps);
	if (!view.worst)
		return;
	struct box body = begin_sheet(canvas, &view, left_out);
	struct tick ticks[MAX_DAY_TICKS];
	struct axis days = {
		.low = view.first_day - 0.5, .high = view.last_day + 0.5, .ticks = ticks, .is_bare = true
	};
	days.tick_count = day_ticks(&view, box_width(body) - PLOT_GUTTER, ticks);
	struct box upper = { body.left, body.top, body.right, body.top + (box_height(body) - AXIS_HEIGHT) * 0.64 };
	struct plot shares =
		plot_in(canvas, upper, days,
			(struct axis){ .high = fmax(view.highest_pct * 1.18, 1), .title = "Janky share", .unit = "%" });
	days.is_bare = false;
	days.title = "Day (UTC)";
	body.top = upper.bottom + PANEL_GAP;
	struct plot frames =
		plot_in(canvas, body, days, (struct axis){ SCALE_WHOLE, 0, view.most_frames * 1.1, "Frames" });
	plot_draw_axes(&shares);
	plot_draw_axes(&frames);
	for (guint i = 0; i < apps->len; i++)
		draw_app(&view, i, &shares, &frames);
	label_point(canvas, shares.area, plot_point(&shares, day_number(view.worst), view.worst->janky_pct),
		    day_share(view.worst).text, (struct text_style){ FONT_SMALL, COLOR_INK });
}

const struct chart_kind days_chart = {
	"days", "graphicsstats of two or more days or versions", SCOPE_PACKAGE, has_data, draw,
};
